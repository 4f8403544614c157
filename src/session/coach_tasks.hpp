// The coach's thinking, as tasks that can run on another thread or in a browser's worker.
#pragma once

#include <variant>

#include "coach/coach.hpp"

namespace ttt {

struct AnalysisTask {
  Game game;
};

struct ReviewTask {
  Game before;
  Move played;
};

struct AttemptTask {
  Game before;
  Move first_try;
  Move attempt;
};

using CoachTask = std::variant<AnalysisTask, ReviewTask, AttemptTask>;
using CoachResult = std::variant<Analysis, MoveReview, Attempt>;

CoachResult run_coach(const CoachTask& task, const Limits& limits);

}  // namespace ttt
