// The coach's thinking, as tasks that can run on another thread or in a browser's worker.
#pragma once

#include <variant>

#include "coach/advice.hpp"
#include "coach/review.hpp"

namespace ttt {

struct AdviceTask {
  Game game;
};

// A review is one of these for each position, so that it can show how far it is,
struct RatingTask {
  Game position;
};

// and then one of these.
struct ConclusionTask {
  Game game;
  std::vector<RatedPosition> positions;
};

struct SecondTryTask {
  Game position;
  JudgedMove first;
  Move attempt;
};

// The results are in the order of the tasks.
using CoachTask = std::variant<AdviceTask, RatingTask, ConclusionTask, SecondTryTask>;
using CoachResult = std::variant<Advice, RatedPosition, GameReview, SecondTry>;

CoachResult run_coach(const CoachTask& task, const Limits& limits);

}  // namespace ttt
