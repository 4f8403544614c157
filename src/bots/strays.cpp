#include "bots/strays.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <map>

#include "base/text.hpp"
#include "bots/descriptor.hpp"
#include "bots/process_state.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace ttt {
namespace {

// Children belong to the whole process, and so does this.
struct Families {
  std::mutex mutex;
  std::map<pid_t, std::string> running;  // Each bot's badge.
  std::vector<pid_t> inherited;          // Children that we had from the start.
  std::uint64_t births = 0;
};

Families& families() {
  static Families all;
  return all;
}

// Orphans go to the main thread. A child in our own process group is none of a bot's.
std::vector<pid_t> strays(const Families& all) {
  std::vector<pid_t> found = children_of(getpid(), getpid());
  std::erase_if(found, [&](pid_t pid) {
    return all.running.contains(pid) || getpgid(pid) == getpgrp() ||
           std::count(all.inherited.begin(), all.inherited.end(), pid) > 0;
  });
  return found;
}

// One that has thrown its badge away could be any running bot's, so it goes with the last of them.
bool is_abandoned(const Families& all, pid_t stray, const std::string& badge) {
  return all.running.empty() ||
         read_small_file(cat("/proc/", stray, "/environ")).find(badge + '\0') != std::string::npos;
}

bool wait_for(pid_t pid) {
  pid_t ended = 0;
  do {
    ended = waitpid(pid, nullptr, 0);
  } while (ended < 0 && errno == EINTR);
  return ended > 0;
}

void kill_strays(const Families& all, const std::string& badge) {
  // Each stray that ends may hand us its own children.
  for (bool found = true; found;) {
    found = false;
    for (const pid_t pid : strays(all)) {
      if (is_abandoned(all, pid, badge) && kill(pid, SIGKILL) == 0) found |= wait_for(pid);
    }
  }
}

}  // namespace

StrayCatcher::StrayCatcher() {
  families().inherited = children_of(getpid(), getpid());
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

StrayCatcher::~StrayCatcher() {
  const std::lock_guard lock(families().mutex);
  families().running.clear();
  kill_strays(families(), "");
}

Birth::Birth()
    : lock_(families().mutex), badge_(cat("TICTACTOE_BOT_", getpid(), '=', ++families().births)) {}

void Birth::announce(pid_t bot) const { families().running[bot] = badge_; }

void end_family(pid_t bot) {
  kill(-bot, SIGKILL);
  kill(bot, SIGKILL);  // In case it has left its own group.
  // It is not reaped yet, so that no new bot can get its number while that is still on the list.
  siginfo_t info = {};
  while (waitid(P_PID, bot, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  Families& all = families();
  const std::lock_guard lock(all.mutex);
  const std::string badge = all.running[bot];
  all.running.erase(bot);
  wait_for(bot);
  while (wait_for(-bot)) {
  }
  kill_strays(all, badge);
}

void reap_strays() {
  siginfo_t info = {};
  if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return;
  const std::lock_guard lock(families().mutex);
  for (const pid_t pid : strays(families())) waitpid(pid, nullptr, WNOHANG);
}

}  // namespace ttt
