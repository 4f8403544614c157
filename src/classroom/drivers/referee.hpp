// Follows one game with a program, and notes where what it shows does not follow from the moves.
#pragma once

#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

enum class Fault : std::uint8_t {
  None,
  Stopped,     // It ended, crashed or hung before the game was over.
  WrongBoard,  // It shows a board that does not follow, or the old one.
  WrongMark,   // Our move has the other side's mark.
  NoReply,
  TwoReplies,
  Overwrote,  // The computer put its mark on ours.
  PlayedOn    // The computer moved after we had won.
};

// A move of ours, and all that came of it.
struct Turn {
  int cell = 0;
  Mark mark = Mark::X;
  Grid before;
  Grid after;                 // By the rules, with the computer's reply.
  std::optional<Grid> shown;  // The board that has our move, or the one at fault.
  std::optional<int> reply;   // The computer's move, or the last cell if it was filled in unasked.
  bool is_deduced = false;    // The game ended, and the reply was not shown.
  Fault fault = Fault::None;
  View view;
  Lines inputs;  // All of them, since the program's start.
};

struct GameLog {
  View opening;
  Grid start;  // With the computer's first move, if it starts.
  std::vector<Turn> turns;
  std::optional<View> encore;  // After one more move, when the game was over.
  Lines inputs;

  [[nodiscard]] const Grid& grid() const { return turns.empty() ? start : turns.back().after; }
  [[nodiscard]] const View& view() const { return turns.empty() ? opening : turns.back().view; }

  // Whether it took a move after the end.
  [[nodiscard]] bool went_on() const;
};

class Referee {
 public:
  // The game starts where `run` stands. Both arguments must outlive the referee.
  Referee(const Mode& mode, Run& run);

  [[nodiscard]] const GameLog& log() const { return log_; }
  [[nodiscard]] const Grid& grid() const { return log_.grid(); }
  [[nodiscard]] Mark mover() const { return mover_; }

  // Whether the game is not over, and can still be followed.
  [[nodiscard]] bool can_play() const;

  const Turn& play(int cell, const Limits& limits);
  const Turn& play(int cell, const Lines& inputs, const Limits& limits);

  // After the end: tries one more move, to see whether the program knows.
  void try_encore(const Limits& limits);

 private:
  [[nodiscard]] bool is_board_due() const;
  [[nodiscard]] Turn follow(int cell) const;
  void follow_board(Turn& turn, const Grid& board) const;
  void deduce_reply(Turn& turn) const;

  const Mode* mode_;
  Run* run_;
  GameLog log_;
  Mark mover_;
};

}  // namespace ttt::classroom
