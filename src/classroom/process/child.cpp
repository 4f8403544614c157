#include "classroom/process/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/message.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace ttt {
namespace {

constexpr int shells_signal_base = 128;

// Our environment with `changes` applied, in the form that exec takes.
std::vector<char*> environment_with(std::vector<std::string>& changes) {
  std::vector<char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const auto replaces = [&](const std::string& change) {
      return std::string_view(*variable).starts_with(change.substr(0, change.find('=') + 1));
    };
    if (std::none_of(changes.begin(), changes.end(), replaces)) variables.push_back(*variable);
  }
  for (std::string& change : changes) {
    if (!change.ends_with('=')) variables.push_back(change.data());
  }
  variables.push_back(nullptr);
  return variables;
}

}  // namespace

bool ExitStatus::looks_like_crash() const {
  constexpr std::array fatal = {SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGXFSZ};
  return signal != 0 || contains(fatal, exit_code - shells_signal_base);
}

int ExitStatus::fatal_signal() const {
  return signal != 0 ? signal : exit_code - shells_signal_base;
}

std::string ExitStatus::in_words() const {
  if (signal != 0) return cat("crashed (signal ", signal, ')');
  if (!looks_like_crash()) return cat("ended (exit code ", exit_code, ')');
  return cat("ended (exit code ", exit_code, ", which a shell gives after a crash with signal ",
             fatal_signal(), ')');
}

Child::Child(const SpawnLock& spawn_lock, const std::string& command, const Options& options) {
  std::vector<std::string> changes = options.environment;
  changes.push_back(spawn_lock.tag());
  const std::vector<char*> environment = environment_with(changes);
  std::array<std::string, 3> words = {"sh", "-c", command};
  const std::array<char*, 4> arguments = {words[0].data(), words[1].data(), words[2].data()};

  const bool on_terminal = !options.terminal.empty();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  // The first terminal that a new session opens becomes its controlling terminal.
  int error = on_terminal ? posix_spawn_file_actions_addopen(&actions, 0, options.terminal.c_str(),
                                                             O_RDWR, 0)
                          : posix_spawn_file_actions_adddup2(&actions, options.streams[0], 0);
  for (int i = 1; i < 3 && error == 0; ++i) {
    error = posix_spawn_file_actions_adddup2(&actions, on_terminal ? 0 : options.streams[i], i);
  }

  sigset_t ignored_by_us;
  sigemptyset(&ignored_by_us);
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&ignored_by_us, signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  posix_spawnattr_setflags(
      &attributes,
      POSIX_SPAWN_SETSIGDEF | (on_terminal ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP));
  if (error == 0) {
    error =
        posix_spawn(&pid_, "/bin/sh", &actions, &attributes, arguments.data(), environment.data());
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) cannot_start(error);
  spawn_lock.record(pid_);
}

// It leaves the process to be reaped later, so that its number cannot be reused before we kill it.
std::optional<ExitStatus> Child::ending() const {
  siginfo_t info = {};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    return std::nullopt;
  }
  return info.si_code == CLD_EXITED ? ExitStatus{info.si_status, 0} : ExitStatus{0, info.si_status};
}

// Whatever the command is, only the shell is started here, so no failure is the bot's.
void cannot_start(int error) {
  const std::string cause =
      error == EAGAIN ? "Too many processes" : std::generic_category().message(error);
  throw OutOfResources(cat("We could not start a bot: ", cause, '.'));
}

void throw_if_fork_failed(std::string_view last_output) {
  // As dash and bash put it.
  for (const std::string_view sign : {": Cannot fork", ": fork: "}) {
    if (last_output.find(sign) != std::string_view::npos) cannot_start(EAGAIN);
  }
}

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + '\'';
}

}  // namespace ttt
