// The thinking behind lessons, the exam and puzzles, as tasks that can run elsewhere.
#pragma once

#include <variant>

#include "coach/practice/puzzles.hpp"

namespace ttt {

// For the arguments of judge_move().
struct JudgingTask {
  Exercise exercise;
  std::optional<Move> move;
  bool keeps_secret = true;
};

// An Exercise is a puzzle from a link, to be checked.
using PracticeTask = std::variant<PuzzleWish, Exercise, JudgingTask>;
using PracticeResult = std::variant<Puzzle, Feedback>;

PracticeResult run_practice(const PracticeTask& task, const Limits& limits);

}  // namespace ttt
