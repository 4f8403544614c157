// What a move does, as data with its cells. It is found with no search, and the coach words it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/marks.hpp"
#include "notation/names.hpp"

namespace ttt {

struct WinningMove {
  Move move;
  Line line{};  // The line that it completes; none in a win by the count of boards.
};

// What one side could do in a position, were it that side's turn.
struct Prospects {
  std::vector<WinningMove> wins{};  // One for each cell, in the order of the cells.
  // If there is no win: the moves that leave it two, and the other side none.
  std::vector<Move> forks{};
  std::vector<Line> fork_lines{};  // The two lines of the first of those.
  // In five in a row: three marks that one more makes an open four, from the first to the last.
  std::vector<Line> open_threes{};
  std::vector<Line> open_twos{};  // Likewise two marks, which one more makes an open three.
  bool has_open_four = false;     // Four marks side by side, with both ends empty.

  [[nodiscard]] bool wins_on(int cell) const;
};

// Three boards of ultimate in a line, of which a side has two and can still win the third.
struct LargeLine {
  Line centres;  // The middle cell of each board.
  int needed = 0;

  bool operator==(const LargeLine&) const = default;
};

// What a move in ultimate does to the boards.
struct BoardFacts {
  int board = 0;               // The one that it is played in.
  Line made{};                 // The line with which it wins the board.
  Line blocked{};              // One with which the opponent could have won the board on this cell.
  Line pair{};                 // One that now lacks only one mark of the mover's.
  bool spoils = false;         // Now neither side can win the board.
  std::vector<int> useless{};  // The opponent's boards that lose their last large line.
  std::vector<LargeLine> threatened{};  // The mover's new ones.
  std::vector<LargeLine> stopped{};     // The opponent's that are no more.
  std::optional<int> sends_to{};        // None if the opponent may choose among boards.
  std::optional<WinningMove> gives{};   // A reply that wins a board.
};

// Where a line loses: the opponent's replies, by whether they make one.
struct Replies {
  std::vector<Move> safe{};
  std::vector<WinningMove> unsafe{};
};

struct Facts {
  Move move;
  Mark mover = Mark::X;
  std::optional<Outcome> outcome{};
  Line made{};  // The line that it completes.
  BySide<Prospects> before{};
  BySide<Prospects> after{};
  std::optional<int> vanished{};  // The cell of the mark that it takes away.
  std::optional<Replies> replies{};
  std::optional<BoardFacts> boards{};
  bool uncovers = false;         // The line that it makes is the opponent's.
  bool five_in_a_row = false;    // Gomoku's names for shapes apply.
  bool on_wheel = false;         // The board has a rim, and no corners or sides.
  bool nobody_can_win = false;   // Not even with the opponent's help.
  bool third_time = false;       // It repeats a position, and so draws.
  bool repetition_near = false;  // Some position has come up twice, this move's included.

  // The opponent's prospects before the move, and after it.
  [[nodiscard]] const Prospects& faced() const { return before[other(mover)]; }
  [[nodiscard]] const Prospects& left() const { return after[other(mover)]; }

  [[nodiscard]] bool wins() const { return outcome == win_for(mover); }
  [[nodiscard]] bool misses_win() const { return !wins() && !before[mover].wins.empty(); }

  // A win of the opponent's that it stops by a move on that line, if any.
  [[nodiscard]] const WinningMove* blocked() const;
  [[nodiscard]] std::vector<Line> blocked_threes() const;
  [[nodiscard]] std::vector<Line> blocked_twos() const;

  // These four leave out what is empty talk, because the mover could have won already or the
  // opponent is faster.
  [[nodiscard]] std::span<const WinningMove> threats() const;
  [[nodiscard]] std::span<const Move> threatened_forks() const;
  [[nodiscard]] std::vector<Line> new_threes() const;
  [[nodiscard]] std::vector<Line> new_twos() const;

  [[nodiscard]] bool is_open_four() const {
    return !threats().empty() && after[mover].has_open_four;
  }
};

}  // namespace ttt
