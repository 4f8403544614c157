#include "bots/patience.hpp"

#include <algorithm>

#include "base/clock.hpp"

namespace ttt {

Deadline::Deadline(pid_t pid, double seconds, Patience patience)
    : pid_(pid), patience_(patience), start_(now()), seconds_(seconds) {}

double Deadline::seconds_left() const { return start_ + seconds_ + given_back_ - now(); }

bool Deadline::has_passed() {
  // Most answers come at once, and should not pay for a look into /proc.
  if (patience_.is_flexible && !queued_before_ && now() > start_ + 0.1) {
    queued_before_ = seconds_in_queue(pid_);
  }
  if (queued_before_ && seconds_left() <= 0) {
    // A bot can fill the queue by itself, so there is an end to it.
    given_back_ = std::clamp(seconds_in_queue(pid_) - *queued_before_, 0.0, 30 * seconds_);
  }
  return seconds_left() <= 0;
}

// Each of these is more than the second that a move has in a match.
bool Deadline::is_idle(ProcessState state, double seconds, bool is_starting) const {
  if (!patience_.is_flexible || state >= ProcessState::Busy) return false;
  if (state == ProcessState::Reading) return seconds > 2;
  return seconds > (is_starting ? patience_.start + 1 : 5);
}

}  // namespace ttt
