// One run of a program, written down as we play it.
#pragma once

#include "classroom/drivers/driver.hpp"
#include "classroom/judges/game_log.hpp"

namespace ttt::classroom {

// Its functions throw PlayerError if they are cancelled.
class Playthrough {
 public:
  // Starts the program. `mode` must outlive it.
  Playthrough(const GameMode& mode, Purpose purpose, const Limits& limits);
  Playthrough(const Playthrough&) = delete;
  Playthrough& operator=(const Playthrough&) = delete;

  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  [[nodiscard]] const GameLog& game() const { return game_; }  // Since the last restart.
  [[nodiscard]] Run& run() const { return *run_; }
  [[nodiscard]] const Output& output() const;  // Since the last input.
  [[nodiscard]] bool can_play() const { return game_.can_go_on() && output().is_waiting(); }

  // Those that are free both by the rules and on its last board, if there are any. A move there
  // shows which of the two the program goes by.
  [[nodiscard]] std::vector<int> free_cells() const;

  void set_limits(const Limits& limits) { limits_ = limits; }

  // These wait until it has shown all of the turn, if it ever does.
  void play(int cell) { play(cell, run_->inputs_for(cell)); }
  void play(int cell, const Lines& inputs);
  void wait_for_turn();

  // A move, with no such wait.
  void enter_move(int cell);

  void enter_wrong(const Lines& inputs);
  void restart(const Lines& way);

  // Tries a move after the end.
  void probe();

 private:
  void add_step(Step::Kind kind, int cell, const Lines& inputs);
  void update();
  [[nodiscard]] bool is_turn_whole() const;

  const GameMode* mode_;
  Limits limits_;
  std::unique_ptr<Run> run_;
  Transcript transcript_;
  std::size_t first_step_ = 0;  // Of the present game.
  GameLog game_;
};

}  // namespace ttt::classroom
