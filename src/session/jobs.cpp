#include "session/jobs.hpp"

namespace ttt {
namespace {

CoachResult run_coach(const CoachTask& task, const Limits& limits) {
  if (const auto* asked = std::get_if<AdviceTask>(&task)) return advise(asked->game, limits);
  if (const auto* asked = std::get_if<RatingTask>(&task)) {
    return rate_for_review(asked->position, limits_in_play(limits));
  }
  if (const auto* asked = std::get_if<ConclusionTask>(&task)) {
    return conclude(asked->game, asked->positions, limits_in_play(limits), asked->resigned);
  }
  const auto& asked = std::get<SecondTryTask>(task);
  return judge_try(asked.position, asked.first, asked.attempt, limits);
}

PracticeResult run_practice(const PracticeTask& task, const Limits& limits) {
  if (const auto* request = std::get_if<PuzzleRequest>(&task)) return find_puzzle(*request, limits);
  if (const auto* linked = std::get_if<Exercise>(&task)) {
    return puzzle_at(linked->game, linked->goal, linked->plies, limits);
  }
  const auto& asked = std::get<JudgingTask>(task);
  return judge_move(asked.exercise, asked.move, asked.keeps_secret, limits);
}

}  // namespace

Result JobRunner::run(const Task& task, const Limits& limits) {
  if (const auto* asked = std::get_if<MoveTask>(&task)) return choose(*asked, limits);
  if (const auto* asked = std::get_if<CoachTask>(&task)) return run_coach(*asked, limits);
  if (const auto* asked = std::get_if<PracticeTask>(&task)) return run_practice(*asked, limits);
  if (const auto* asked = std::get_if<SolveTask>(&task)) {
    // Nobody has to wait for it, so it gets the time of several moves.
    return solve(asked->game, {6 * limits.seconds, limits.cancel, limits.nodes}, {64'000'000});
  }
  return Pause();
}

Move JobRunner::choose(const MoveTask& task, const Limits& limits) {
  if (!player_ || seat_ != task.seat || game_ != task.game.name()) {
    const bool is_bot = task.seat.kind == Seat::Kind::Bot && make_bot_;
    player_ = is_bot ? make_bot_(task.seat.name, task.game) : make_computer(task.seat.level);
    seat_ = task.seat;
    game_ = task.game.name();
  }
  Context context{task.chance.stream(task.game.moves().size() + 1), limits};
  return player_->choose(task.game, context);
}

}  // namespace ttt
