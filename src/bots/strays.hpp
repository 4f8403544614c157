// The processes that bots leave behind. A bot's children can leave its process group, and outlive
// their parents. On Linux they then become our children, so that we can end them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <mutex>
#include <string>

namespace ttt {

// Strays are adopted while this object lives. At its end, all that are left are killed.
class StrayCatcher {
 public:
  StrayCatcher();
  StrayCatcher(const StrayCatcher&) = delete;
  StrayCatcher& operator=(const StrayCatcher&) = delete;
  ~StrayCatcher();
};

// The start of one bot. No other bot starts meanwhile, which would inherit this one's descriptors,
// and no strays are looked for, among which it would be taken for one.
class Birth {
 public:
  Birth();

  // NAME=VALUE, for the bot's environment. Its descendants inherit it, and are known by it.
  [[nodiscard]] const std::string& badge() const { return badge_; }

  void announce(pid_t bot) const;

 private:
  std::unique_lock<std::mutex> lock_;
  std::string badge_;
};

// Kills an announced bot and all that it has started. Other bots' processes are spared.
void end_family(pid_t bot);

// Collects the strays that have ended, which would stay as zombies. It is cheap if there are none.
void reap_strays();

}  // namespace ttt
