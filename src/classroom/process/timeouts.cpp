#include "classroom/process/timeouts.hpp"

#include <algorithm>

#include "base/clock.hpp"

namespace ttt {

Deadline::Deadline(pid_t pid, double seconds, Timeouts timeouts)
    : pid_(pid), timeouts_(timeouts), start_(now()), seconds_(seconds) {}

double Deadline::seconds_left() const { return start_ + seconds_ + extension_ - now(); }

bool Deadline::has_passed() {
  // Most answers come at once, and should not pay for a look into /proc.
  if (timeouts_.is_flexible && !queued_before_ && now() > start_ + 0.1) {
    queued_before_ = seconds_in_queue(pid_);
  }
  if (queued_before_ && seconds_left() <= 0) {
    // The extension is capped, since a bot can keep the processors busy by itself.
    extension_ = std::clamp(seconds_in_queue(pid_) - *queued_before_, 0.0, 30 * seconds_);
  }
  return seconds_left() <= 0;
}

// All three limits exceed a match's default of one second a move, so a bot that is fast enough for
// a match never counts as idle.
bool Deadline::is_idle(ProcessState state, double seconds, bool is_starting) const {
  if (!timeouts_.is_flexible || state >= ProcessState::Busy) return false;
  if (state == ProcessState::Reading) return seconds > 2;
  return seconds > (is_starting ? timeouts_.start + 1 : 5);
}

}  // namespace ttt
