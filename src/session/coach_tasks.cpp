#include "session/coach_tasks.hpp"

namespace ttt {

CoachResult run_coach(const CoachTask& task, const Limits& limits) {
  if (const auto* asked = std::get_if<AdviceTask>(&task)) return advise(asked->game, limits);
  if (const auto* asked = std::get_if<RatingTask>(&task)) {
    return rate_for_review(asked->position, limits_in_play(limits));
  }
  if (const auto* asked = std::get_if<ConclusionTask>(&task)) {
    return conclude(asked->game, asked->positions, limits_in_play(limits));
  }
  const auto& asked = std::get<SecondTryTask>(task);
  return judge_try(asked.position, asked.first, asked.attempt, limits);
}

}  // namespace ttt
