#include "session/jobs.hpp"

namespace ttt {

Result Thinker::run(const Task& task, const Limits& limits) {
  if (const auto* asked = std::get_if<MoveTask>(&task)) return choose(*asked, limits);
  if (const auto* asked = std::get_if<CoachTask>(&task)) return run_coach(*asked, limits);
  if (const auto* asked = std::get_if<PracticeTask>(&task)) return run_practice(*asked, limits);
  return Pause();
}

Move Thinker::choose(const MoveTask& task, const Limits& limits) {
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
