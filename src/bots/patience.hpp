// How long a bot is waited for.
#pragma once

#include <optional>

#include "bots/process_state.hpp"

namespace ttt {

// For a move in a check. Plain minimax in Python can take ten seconds over the empty board.
constexpr double generous_seconds = 60;

struct Patience {
  double start = 10;  // Seconds, added to the time for a first answer.
  // For a time that nobody chose. A bot that does nothing is then given up early, and one that has
  // to queue for a processor gets that time back. A time that the user gave is kept to the letter.
  bool is_flexible = false;
};

// One wait for the process `pid`.
class Deadline {
 public:
  Deadline(pid_t pid, double seconds, Patience patience);

  [[nodiscard]] double seconds_left() const;
  bool has_passed();

  // Whether a bot that has been in `state` for `seconds` is to be given up.
  [[nodiscard]] bool is_idle(ProcessState state, double seconds, bool is_starting) const;

 private:
  pid_t pid_;
  Patience patience_;
  double start_;
  double seconds_;
  double given_back_ = 0;
  std::optional<double> queued_before_;
};

}  // namespace ttt
