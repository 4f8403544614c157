// The coach during play: a hint, and the moves' values. Neither shows until it is asked for.
#pragma once

#include "session/activity.hpp"

namespace ttt {

// Each place that can be picked next gets the value of the best of `moves` through it. Where pieces
// are in hand, so does each cell on which one can land.
std::vector<Badge> badges_for(const Game& game, const std::vector<ValuedMove>& moves,
                              std::optional<int> picked);

class Hints {
 public:
  explicit Hints(SessionState& state) : state_(&state) {}

  void position_changed();
  void describe(Snapshot& snapshot) const;
  void add_buttons(std::vector<Button>& buttons) const;
  void act(Action action);
  void finish(const CoachResult& result);

 private:
  void start_job_if_needed();
  void go_back();

  SessionState* state_;
  std::optional<Advice> advice_;
  std::string left_at_;  // The board from which the hint's moves were opened, to come back to.
  bool shows_hint_ = false;
  bool shows_values_ = false;
};

}  // namespace ttt
