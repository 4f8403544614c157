#include "classroom/process/orphans.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <map>

#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/guardian.hpp"
#include "classroom/process/process_state.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace ttt {
namespace {

// Global state, because child processes belong to the whole process.
struct ProcessTrees {
  std::mutex mutex;
  std::map<pid_t, std::string> running;  // Each bot's tag.
  std::vector<pid_t> inherited;          // Children that we had from the start.
  std::uint64_t spawned = 0;
};

ProcessTrees& process_trees() {
  static ProcessTrees all;
  return all;
}

void update_guardian(const ProcessTrees& all) {
  std::vector<pid_t> groups;
  groups.reserve(all.running.size());
  for (const auto& [bot, tag] : all.running) groups.push_back(bot);
  Guardian::watch_process_groups(groups);
}

// Adopted orphans are children of the main thread. One in our own process group is not a bot's.
std::vector<pid_t> orphans(const ProcessTrees& all) {
  std::vector<pid_t> found = children_of(getpid(), getpid());
  std::erase_if(found, [&](pid_t pid) {
    return all.running.contains(pid) || getpgid(pid) == getpgrp() || contains(all.inherited, pid);
  });
  return found;
}

// An orphan that has cleared its tag could be any bot's, so it is killed when the last bot ends.
bool is_abandoned(const ProcessTrees& all, pid_t orphan, const std::string& tag) {
  return all.running.empty() ||
         read_small_file(cat("/proc/", orphan, "/environ")).find(tag + '\0') != std::string::npos;
}

bool wait_for(pid_t pid) {
  pid_t ended = 0;
  do {
    ended = waitpid(pid, nullptr, 0);
  } while (ended < 0 && errno == EINTR);
  return ended > 0;
}

void kill_orphans(const ProcessTrees& all, const std::string& tag) {
  // Repeat, since killing an orphan makes its own children our orphans.
  for (bool found = true; found;) {
    found = false;
    for (const pid_t pid : orphans(all)) {
      if (is_abandoned(all, pid, tag) && kill(pid, SIGKILL) == 0) found |= wait_for(pid);
    }
  }
}

}  // namespace

OrphanReaper::OrphanReaper() {
  process_trees().inherited = children_of(getpid(), getpid());
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

OrphanReaper::~OrphanReaper() {
  const std::scoped_lock lock(process_trees().mutex);
  process_trees().running.clear();
  kill_orphans(process_trees(), "");
}

SpawnLock::SpawnLock()
    : lock_(process_trees().mutex), tag_(cat(bot_variable(), '=', ++process_trees().spawned)) {}

void SpawnLock::record(pid_t bot) const {
  process_trees().running[bot] = tag_;
  update_guardian(process_trees());
}

void kill_process_tree(pid_t bot) {
  kill(-bot, SIGKILL);
  kill(bot, SIGKILL);  // In case it has left its own group.
  // Wait without reaping, so that no new bot can get its pid while that is still in `running`.
  siginfo_t info = {};
  while (waitid(P_PID, bot, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  ProcessTrees& all = process_trees();
  const std::scoped_lock lock(all.mutex);
  const std::string tag = all.running[bot];
  all.running.erase(bot);
  update_guardian(all);
  wait_for(bot);
  while (wait_for(-bot)) {
  }
  kill_orphans(all, tag);
}

void reap_orphans() {
  siginfo_t info = {};
  if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return;
  const std::scoped_lock lock(process_trees().mutex);
  for (const pid_t pid : orphans(process_trees())) waitpid(pid, nullptr, WNOHANG);
}

}  // namespace ttt
