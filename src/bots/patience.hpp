// How long a bot is waited for, beside its time for a move.
#pragma once

#include <optional>

#include "bots/process_state.hpp"

namespace ttt {

// For a move in a check. Plain minimax in Python can take ten seconds over the empty board.
constexpr double generous_seconds = 60;

struct Patience {
  double start = 10;  // Seconds, added to the time for a first answer.
  // Whether a bot that does nothing fails before its time is up. That is for a time that nobody
  // chose, since a bot may have reasons to wait that we cannot see.
  bool idle_fails = false;

  // For how many seconds a bot may do nothing. They are more than the usual second for a move.
  [[nodiscard]] std::optional<double> idle_seconds(ProcessState state, bool starting) const {
    if (!idle_fails || state >= ProcessState::Busy) return std::nullopt;
    if (state == ProcessState::Reading) return 2;
    return starting ? start + 1 : 5;
  }
};

}  // namespace ttt
