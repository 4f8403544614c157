#include "classroom/process/process_state.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"

namespace ttt {
namespace {

std::vector<pid_t> numbers_in_folder(const std::string& path) {
  std::vector<pid_t> numbers;
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return numbers;
  while (const dirent* entry = readdir(folder)) {
    if (const auto number = read_number(entry->d_name)) numbers.push_back(*number);
  }
  closedir(folder);
  return numbers;
}

#ifdef __linux__

bool is_same_file(const std::string& path, int ours) {
  struct stat theirs = {};
  struct stat own = {};
  return stat(path.c_str(), &theirs) == 0 && fstat(ours, &own) == 0 &&
         theirs.st_dev == own.st_dev && theirs.st_ino == own.st_ino;
}

ProcessState state_of_thread(pid_t pid, pid_t thread, int input) {
  // "running", or the number of the system call that it sleeps in, and then the arguments.
  const std::string text = read_small_file(cat("/proc/", pid, "/task/", thread, "/syscall"));
  const std::vector<std::string_view> fields = split(text);
  if (fields.empty()) return ProcessState::Unknown;
  if (fields[0] == "running") return ProcessState::Busy;
  if (fields.size() < 7) return ProcessState::Blocked;
  const auto argument = [&](int index) {
    return std::strtoull(std::string(fields[index + 1]).c_str(), nullptr, 16);
  };
  // Runtimes keep helper threads in the calls below, so those say something only of the main one.
  const auto polling = [&](bool endless) {
    return endless && thread == pid ? ProcessState::Polling : ProcessState::Blocked;
  };
  switch (read_number(fields[0]).value_or(-1)) {
    case SYS_read:
    case SYS_readv:
      return is_same_file(cat("/proc/", pid, "/fd/", argument(0)), input) ? ProcessState::Reading
                                                                          : ProcessState::Blocked;
#ifdef SYS_poll  // Newer processors have only the calls that follow these three.
    case SYS_poll: return polling(static_cast<int>(argument(2)) < 0);
    case SYS_select:
#endif
    case SYS_pselect6: return polling(argument(0) != 0 && argument(4) == 0);
    case SYS_ppoll: return polling(argument(2) == 0);
#ifdef SYS_poll
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait: return polling(static_cast<int>(argument(3)) < 0);
    default: return ProcessState::Blocked;
  }
}

#else

ProcessState state_of_thread(pid_t /*pid*/, pid_t /*thread*/, int /*input*/) {
  return ProcessState::Unknown;
}

#endif

}  // namespace

std::vector<pid_t> children_of(pid_t pid, pid_t thread) {
  std::vector<pid_t> children;
  static const bool is_listed = access("/proc/thread-self/children", R_OK) == 0;
  if (is_listed) {
    const std::string list = read_small_file(cat("/proc/", pid, "/task/", thread, "/children"));
    for (const std::string_view word : split(list)) {
      if (const auto child = read_number(word)) children.push_back(*child);
    }
  } else if (thread == pid) {
    for (const pid_t other : numbers_in_folder("/proc")) {
      // "pid (name) state parent ...", where the name may hold anything.
      const std::string status = read_small_file(cat("/proc/", other, "/stat"));
      const auto fields = split(std::string_view(status).substr(status.rfind(')') + 1));
      if (fields.size() > 1 && read_number(fields[1]) == pid) children.push_back(other);
    }
  }
  return children;
}

Effort effort_of(pid_t pid) {
  const std::vector<pid_t> threads = numbers_in_folder(cat("/proc/", pid, "/task"));
  if (threads.empty()) return Effort::Unknown;
  for (const pid_t thread : threads) {
    // "pid (name) state ...", where R is running, and D is waiting for a disk.
    const std::string status = read_small_file(cat("/proc/", pid, "/task/", thread, "/stat"));
    const std::size_t name_end = status.rfind(") ");
    if (name_end == std::string::npos) continue;
    if (status[name_end + 2] == 'R' || status[name_end + 2] == 'D') return Effort::Working;
  }
  for (const pid_t thread : threads) {
    for (const pid_t child : children_of(pid, thread)) {
      // A child that has just gone is about to wake its parent.
      if (effort_of(child) != Effort::Asleep) return Effort::Working;
    }
  }
  return Effort::Asleep;
}

double seconds_in_queue(pid_t pid) {
  double most = 0;
  for (const pid_t thread : numbers_in_folder(cat("/proc/", pid, "/task"))) {
    // The nanoseconds that it has run, those that it has waited, and its number of turns.
    const std::string text = read_small_file(cat("/proc/", pid, "/task/", thread, "/schedstat"));
    const std::size_t blank = text.find(' ');
    if (blank != std::string::npos) most = std::max(most, std::strtod(&text[blank], nullptr) / 1e9);
    for (const pid_t child : children_of(pid, thread)) {
      most = std::max(most, seconds_in_queue(child));
    }
  }
  return most;
}

ProcessState state_of(pid_t pid, int input) {
  const std::vector<pid_t> threads = numbers_in_folder(cat("/proc/", pid, "/task"));
  ProcessState state = threads.empty() ? ProcessState::Unknown : ProcessState::Blocked;
  for (const pid_t thread : threads) {
    const ProcessState own = state_of_thread(pid, thread, input);
    // While one thread reads, the others are the runtime's, which may be compiling or collecting.
    if (own == ProcessState::Reading) return own;
    state = std::max(state, own);
  }
  for (const pid_t thread : threads) {
    if (state >= ProcessState::Busy) break;
    for (const pid_t child : children_of(pid, thread)) {
      const ProcessState own = state_of(child, input);
      // A child that has just gone is about to wake its parent.
      state = std::max(state, std::min(own, ProcessState::Busy));
    }
  }
  return state;
}

}  // namespace ttt
