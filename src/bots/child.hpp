// A shell command that runs as our child, and that leaves nothing behind.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/strays.hpp"

namespace ttt {

// How a process ended.
struct ExitStatus {
  int exit_code = 0;
  int signal = 0;  // If one killed it.

  // A shell reports its child's crash as an exit code, which a program can also choose.
  [[nodiscard]] bool looks_like_crash() const;

  // "ended (exit code 3)", "crashed (signal 11)".
  [[nodiscard]] std::string in_words() const;
};

class Child {
 public:
  struct Surroundings {
    std::vector<int> streams{};              // The descriptors that become its 0, 1 and 2; or else
    std::string terminal{};                  // the path of the terminal that is all three.
    std::vector<std::string> environment{};  // NAME=VALUE sets a variable, and NAME= removes it.
  };

  // In a process group of its own. Throws OutOfResources.
  Child(const Birth& birth, const std::string& command, const Surroundings& surroundings);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end_family(pid_); }

  [[nodiscard]] pid_t pid() const { return pid_; }

  // Empty while it runs.
  [[nodiscard]] std::optional<ExitStatus> ending() const;

 private:
  pid_t pid_ = 0;
};

// Throws OutOfResources for the `errno` of a call that was needed to start a bot.
[[noreturn]] void cannot_start(int error);

// Throws OutOfResources if these last words of a bot that never got going are those of a shell that
// was refused a process. The limit on processes is one that we share with it.
void require_no_shortage(std::string_view last_words);

// `text` as one word of a shell command.
std::string shell_word(std::string_view text);

}  // namespace ttt
