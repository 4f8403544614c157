// The processes that bots leave behind. A bot's children can leave its process group, and outlive
// their parents. On Linux they then become our children, so that we can end them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <mutex>
#include <string>

namespace ttt {

// Orphans are adopted while this object lives. Its destructor kills all that are left.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();
};

// Held while one bot starts. Without it, a bot that starts at the same time would inherit this
// one's descriptors, and a search for orphans could mistake the new process for one.
class SpawnLock {
 public:
  SpawnLock();

  // NAME=VALUE, for the bot's environment. Its descendants inherit it, and are known by it.
  [[nodiscard]] const std::string& tag() const { return tag_; }

  void record(pid_t bot) const;

 private:
  std::unique_lock<std::mutex> lock_;
  std::string tag_;
};

// Kills a bot that was passed to SpawnLock::record(), and its descendants. Other bots are spared.
void kill_process_tree(pid_t bot);

// Reaps the orphans that have ended, which would stay as zombies. It is cheap if there are none.
void reap_orphans();

}  // namespace ttt
