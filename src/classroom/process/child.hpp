// A shell command that runs as our child, and that leaves nothing behind.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "classroom/process/orphans.hpp"

namespace ttt {

// How a process ended.
struct ExitStatus {
  int exit_code = 0;
  int signal = 0;  // If one killed it.

  // A shell reports its child's crash as an exit code, which a program can also choose.
  [[nodiscard]] bool looks_like_crash() const;

  // The signal of a crash, whichever way it was reported.
  [[nodiscard]] int fatal_signal() const;

  // "ended (exit code 3)", "crashed (signal 11)".
  [[nodiscard]] std::string in_words() const;
};

class Child {
 public:
  struct Options {
    std::vector<int> streams{};              // The descriptors that become its 0, 1 and 2; or else
    std::string terminal{};                  // the path of the terminal that is all three.
    std::vector<std::string> environment{};  // NAME=VALUE sets a variable, and NAME= removes it.
  };

  // In a process group of its own. Throws OutOfResources.
  Child(const SpawnLock& spawn_lock, const std::string& command, const Options& options);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { kill_process_tree(pid_); }

  [[nodiscard]] pid_t pid() const { return pid_; }

  // Empty while it runs.
  [[nodiscard]] std::optional<ExitStatus> ending() const;

 private:
  pid_t pid_ = 0;
};

// Throws OutOfResources for the `errno` of a call that was needed to start a bot.
[[noreturn]] void cannot_start(int error);

// Throws OutOfResources if this output, from a bot that never answered, shows that its shell could
// not fork. We share the limit on processes with it, so that is not the bot's fault.
void throw_if_fork_failed(std::string_view last_output);

// `text` as one word of a shell command.
std::string shell_word(std::string_view text);
inline std::string path_word(const std::filesystem::path& path) {
  return shell_word(path.string());
}

}  // namespace ttt
