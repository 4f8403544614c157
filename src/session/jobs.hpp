// The controller never thinks. It hands out one job at a time, which the front end runs where it
// suits: at once, on a thread, or in a worker. Tasks and results are plain data, to be copied
// there.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "coach/advice.hpp"
#include "coach/practice/puzzles.hpp"
#include "coach/review.hpp"
#include "records/record.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {

// Its result is a Move.
struct MoveTask {
  Game game;
  Seat seat;
  Chance chance;
};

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
  std::optional<Mark> resigned;
};

struct SecondTryTask {
  Game position;
  JudgedMove first;
  Move attempt;
};

// The results are in the order of the tasks.
using CoachTask = std::variant<AdviceTask, RatingTask, ConclusionTask, SecondTryTask>;
using CoachResult = std::variant<Advice, RatedPosition, GameReview, SecondTry>;

// For the arguments of judge_move().
struct JudgingTask {
  Exercise exercise;
  std::optional<Move> move;
  bool keeps_secret = true;
};

// An Exercise is a puzzle from a link, to be checked.
using PracticeTask = std::variant<PuzzleRequest, Exercise, JudgingTask>;
using PracticeResult = std::variant<Puzzle, Feedback>;

struct SolveTask {
  Game game;
};

// No work: the job only waits out its delay.
struct Pause {};

using Task = std::variant<Pause, MoveTask, CoachTask, PracticeTask, SolveTask>;
using Result = std::variant<Pause, Move, CoachResult, PracticeResult, Solution>;

struct Job {
  std::uint32_t id = 0;
  Task task;
  double delay = 0;  // In seconds. Where a person watches, the result is held back this long.
};

// Runs tasks. It keeps the computer's player between them, so that master keeps its tree.
class JobRunner {
 public:
  // Starts a bot, which the core cannot do itself.
  using MakeBot = std::function<std::unique_ptr<Player>(const std::string&, const Game&)>;

  explicit JobRunner(MakeBot make_bot = {}) : make_bot_(std::move(make_bot)) {}

  // Throws an Error if a bot fails.
  Result run(const Task& task, const Limits& limits);

 private:
  Move choose(const MoveTask& task, const Limits& limits);

  MakeBot make_bot_;
  std::unique_ptr<Player> player_;
  Seat seat_;
  std::string game_;
};

}  // namespace ttt
