#include "classroom/process/guardian.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "base/text.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"

namespace ttt {
namespace {

// The shell reads its commands from a pipe that only we hold, so it exits when we are gone.
constexpr std::string_view script = R"(
clean_up() {
  kill -s KILL -- $groups
  for file in $(grep -l "$variable=" /proc/[0-9]*/environ); do
    file=${file%/environ}
    kill -s KILL "${file#/proc/}"
  done
  sleep 0.1 # Until they have stopped writing.
  rm -rf -- "$folder"
}
trap clean_up EXIT
)";

Descriptor& guardians_input() {
  static Descriptor input;
  return input;
}

void tell_guardian(const std::string& commands) {
  const Descriptor& input = guardians_input();
  [[maybe_unused]] const ssize_t written = write(input.number(), commands.data(), commands.size());
}

}  // namespace

// If it cannot start, the first bot will not either, and that is reported.
Guardian::Guardian() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const Descriptor its_end(ends[0]);
  guardians_input() = Descriptor(ends[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, its_end.number(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::string name = "sh";
  std::string path = "PATH=/usr/bin:/bin";
  const std::array<char*, 2> arguments = {name.data()};
  const std::array<char*, 2> environment = {path.data()};
  const int error =
      posix_spawn(&pid_, "/bin/sh", &actions, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) pid_ = 0;
  if (error == 0) tell_guardian(cat("variable=", bot_variable(), script));
}

Guardian::~Guardian() {
  if (pid_ != 0 && kill(pid_, SIGKILL) == 0) waitpid(pid_, nullptr, 0);
}

void Guardian::watch_process_groups(const std::vector<pid_t>& groups) {
  std::string list;
  for (const pid_t group : groups) list += cat(" -", group);
  tell_guardian(cat("groups='", list, "'\n"));
}

void Guardian::watch_folder(const std::filesystem::path& folder) {
  tell_guardian(cat("folder=", path_word(folder), '\n'));
}

std::string bot_variable() { return cat("TICTACTOE_BOT_", getpid()); }

}  // namespace ttt
