// How long a bot is waited for.
#pragma once

#include <optional>

#include "classroom/process/process_state.hpp"

namespace ttt {

// For a move in a check. Plain minimax in Python can take ten seconds over the empty board.
constexpr double generous_seconds = 60;

struct Timeouts {
  double start = 10;  // Seconds, added to the time for a first answer.
  // Set if the user gave no time limit. An idle bot then times out early, and time spent waiting
  // for a processor does not count. A limit that the user gave is applied exactly.
  bool is_flexible = false;
};

// One wait for the process `pid`.
class Deadline {
 public:
  Deadline(pid_t pid, double seconds, Timeouts timeouts);

  [[nodiscard]] double seconds_left() const;
  bool has_passed();

  // Whether a bot that has been in `state` for `seconds` is to be given up.
  [[nodiscard]] bool is_idle(ProcessState state, double seconds, bool is_starting) const;

 private:
  pid_t pid_;
  Timeouts timeouts_;
  double start_;
  double seconds_;
  double extension_ = 0;
  std::optional<double> queued_before_;
};

}  // namespace ttt
