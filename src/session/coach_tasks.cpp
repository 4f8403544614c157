#include "session/coach_tasks.hpp"

namespace ttt {

CoachResult run_coach(const CoachTask& task, const Limits& limits) {
  if (const auto* asked = std::get_if<AnalysisTask>(&task)) return analyze(asked->game, limits);
  if (const auto* asked = std::get_if<ReviewTask>(&task)) {
    return review_move(asked->before, asked->played, limits_in_review(limits));
  }
  const auto& asked = std::get<AttemptTask>(task);
  return try_again(asked.before, asked.first_try, asked.attempt, limits_in_review(limits));
}

}  // namespace ttt
