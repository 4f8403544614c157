// After `kill -9` we cannot clean up. A shell in a session of its own then does it for us.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace ttt {

// There is one at most. Without one, the static functions do nothing.
class Guardian {
 public:
  Guardian();
  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian();

  // What it is to kill and to delete, should we be killed now.
  static void watch_process_groups(const std::vector<pid_t>& groups);
  static void watch_folder(const std::filesystem::path& folder);

 private:
  pid_t pid_ = 0;
};

// The name of an environment variable that marks our bots and their descendants.
std::string bot_variable();

}  // namespace ttt
