// The coach during play: a hint, and each move's value. Neither shows until it is asked for.
#pragma once

#include "session/activity.hpp"

namespace ttt {

// Each cell that can be picked next gets the value of the best move through it.
std::vector<Badge> badges_for(const Analysis& analysis, Mark side, std::optional<int> picked);

class Advising {
 public:
  explicit Advising(Desk& desk) : desk_(&desk) {}

  void position_changed();
  void describe(Snapshot& snapshot) const;
  void add_offers(std::vector<Offer>& offers) const;
  void act(Action action);
  void finish(const CoachResult& result);

 private:
  void think_if_needed();

  Desk* desk_;
  std::optional<Analysis> analysis_;
  bool shows_hint_ = false;
  bool shows_values_ = false;
};

}  // namespace ttt
