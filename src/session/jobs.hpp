// The controller never thinks. It hands out one job at a time, which the front end runs where it
// suits: at once, on a thread, or in a worker. Tasks and results are plain data, to be copied
// there.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "session/coach_tasks.hpp"
#include "session/practice/tasks.hpp"
#include "session/session.hpp"

namespace ttt {

// Its result is a Move.
struct MoveTask {
  Game game;
  Seat seat;
  Chance chance;
};

// Nothing to think about: the job is only there to let a beat pass.
struct Pause {};

using Task = std::variant<Pause, MoveTask, CoachTask, PracticeTask>;
using Result = std::variant<Pause, Move, CoachResult, PracticeResult>;

struct Job {
  std::uint32_t id = 0;
  Task task;
  int beats = 0;  // For a person who watches, the result comes no sooner than this.
};

constexpr double beat_seconds = 0.35;

// Runs tasks. It keeps the computer's player between them, so that master keeps its tree.
class Thinker {
 public:
  // Starts a bot, which the core cannot do itself.
  using MakeBot = std::function<std::unique_ptr<Player>(const std::string&, const Game&)>;

  explicit Thinker(MakeBot make_bot = {}) : make_bot_(std::move(make_bot)) {}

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
