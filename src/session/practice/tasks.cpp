#include "session/practice/tasks.hpp"

namespace ttt {

PracticeResult run_practice(const PracticeTask& task, const Limits& limits) {
  if (const auto* wish = std::get_if<PuzzleWish>(&task)) return find_puzzle(*wish, limits);
  if (const auto* linked = std::get_if<Exercise>(&task)) {
    return puzzle_at(linked->game, linked->goal, linked->plies, limits);
  }
  const auto& asked = std::get<JudgingTask>(task);
  return judge_move(asked.exercise, asked.move, asked.keeps_secret, limits);
}

}  // namespace ttt
