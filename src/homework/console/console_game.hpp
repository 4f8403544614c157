// One game against a console program, in which each board has to follow from the one before.
#pragma once

#include <memory>

#include "homework/console/profile.hpp"
#include "homework/console/terminal.hpp"

namespace ttt::console {

constexpr std::string_view flags_that_help =
    "\nIf it asks something before the game, give the lines to type, as in --answers \"1,X\". If "
    "it "
    "wants a move in another form, give --cells 1-9, 0-8, numpad, A1, row-col-0 or row-col-1.";

// Starts the program and types `answers`. The terminal then has the lines since the last of them.
std::unique_ptr<Terminal> open_game(const ConsoleProfile& profile, const Lines& answers,
                                    const Limits& limits);

// The board with the program's first mark, if `lines` end with one; else an empty board.
Grid opening_board(const Lines& lines, const Notation& notation);

// The terminal then has the lines since the move.
void type_move(Terminal& terminal, const CellForm& form, int cell, const Limits& limits);

// Where the program breaks a rule or crashes, its functions throw PlayerError. Where the fault may
// lie with our reading, they throw CannotAsk.
class ConsoleGame {
 public:
  ConsoleGame(const ConsoleProfile& profile, const Lines& answers, const Limits& limits);

  // X is whoever started, whichever marks the program shows.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] CheckSeat seat() const { return seat_; }
  [[nodiscard]] const Lines& typed() const { return terminal_->typed(); }

  // Plays our move, and then the program's unless the game is over.
  void play(Move move, const Limits& limits);

  // After a win: whether it knows that the game is over.
  void require_end(const Limits& limits);

 private:
  bool follow(const Grid& before);
  void infer_last_move(bool saw_our_move);
  void add(Move move, Mark mark);
  [[noreturn]] void refuse(const Grid& board, bool may_have_started) const;
  [[noreturn]] void fault(const std::string& what) const;
  [[noreturn]] void misread(const std::string& what) const;

  const ConsoleProfile* profile_;
  std::unique_ptr<Terminal> terminal_;
  Game game_;
  Grid shown_;  // The same position in the program's marks.
  CheckSeat seat_ = CheckSeat::Second;
  Mark ours_;
  std::string move_prompt_;
};

// A game with the program in `seat`; none if it will not take it.
std::unique_ptr<ConsoleGame> start_in_seat(const ConsoleProfile& profile, CheckSeat seat,
                                           const Limits& limits);

}  // namespace ttt::console
