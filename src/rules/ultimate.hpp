// Nine boards in one. The cell that you play names the board where the opponent must play.
//
// Boards, and the spots within a board, are numbered as in square.hpp. A cell is counted across
// the whole 9x9 grid, so B5 is cell 13, which is spot 4 of board 1.
#pragma once

#include "rules/rules.hpp"
#include "rules/square.hpp"

namespace ttt {

// Where it lies, as in "top-left".
std::string board_name(int board);

class Ultimate {
 public:
  struct Position {
    BySide<std::array<square::Set, 9>> marks;  // For each board, the spots held.
    BySide<square::Set> won;                   // Sets of boards, as are the next two.
    square::Set closed = 0;
    square::Set playable = square::all;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;

    [[nodiscard]] square::Set empty_spots(int board) const {
      return square::all ^ marks[Mark::X][board] ^ marks[Mark::O][board];
    }

    // The empty spots with which `side` would win `board`.
    [[nodiscard]] square::Set winning_spots(Mark side, int board) const {
      return square::completions[marks[side][board]] & empty_spots(board);
    }

    // The one board in which the mover must play, unless there is a choice.
    [[nodiscard]] std::optional<int> forced_board() const {
      if (!std::has_single_bit(playable)) return std::nullopt;
      return std::countr_zero(playable);
    }
  };

  enum class Tiebreak : std::uint8_t { None, Majority };

  static constexpr bool can_repeat = false;

  static constexpr int board_of(int cell) { return (cell / 27 * 3) + (cell % 9 / 3); }
  static constexpr int spot_of(int cell) { return (cell / 9 % 3 * 3) + (cell % 3); }
  static constexpr int cell_at(int board, int spot) {
    return (board / 3 * 27) + (board % 3 * 3) + (spot / 3 * 9) + (spot % 3);
  }

  explicit Ultimate(Tiebreak tiebreak) : tiebreak_(tiebreak) {}

  [[nodiscard]] Tiebreak tiebreak() const { return tiebreak_; }
  [[nodiscard]] static Shape shape() { return {9, 9, false}; }
  [[nodiscard]] static Position start(Mark first);
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);

  static void list_moves(const Position& position, MoveList& moves) {
    for (unsigned boards = position.playable; boards != 0; boards &= boards - 1) {
      const int board = std::countr_zero(boards);
      for (unsigned spots = position.empty_spots(board); spots != 0; spots &= spots - 1) {
        moves.add(Move::place(cell_at(board, std::countr_zero(spots))));
      }
    }
  }

  void advance(Position& position, Move move) const {
    const int board = board_of(move.to());
    const int spot = spot_of(move.to());
    const Mark mover = position.to_move;
    position.to_move = other(mover);
    position.marks[mover][board] |= square::bit(spot);
    const bool wins_board = square::has_line(position.marks[mover][board]);
    if (wins_board || position.empty_spots(board) == 0) {
      if (wins_board) position.won[mover] |= square::bit(board);
      position.closed |= square::bit(board);
      if (square::has_line(position.won[mover])) {
        position.outcome = win_for(mover);
      } else if (position.closed == square::all) {
        position.outcome = outcome_without_line(position);
      }
    }
    send(position, spot);
  }

  // How the game ends if every board closes, and no more are won.
  [[nodiscard]] Outcome outcome_without_line(const Position& position) const {
    if (tiebreak_ == Tiebreak::None) return Outcome::Draw;
    const int lead = std::popcount(position.won[Mark::X]) - std::popcount(position.won[Mark::O]);
    return lead == 0 ? Outcome::Draw : win_for(lead > 0 ? Mark::X : Mark::O);
  }

  // A line of boards is drawn through their middle cells.
  [[nodiscard]] static Line centres_of(Line boards);
  [[nodiscard]] static std::vector<Line> lines(const Position& position, Mark side);
  [[nodiscard]] static std::string refusal(const Position& position, Move move);
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] Position read(const BoardText& board) const;
  static void write(const Position& position, BoardText& board);
  void decorate(const Position& position, View& view) const;

 private:
  static void send(Position& position, int board) {
    position.playable =
        square::has(position.closed, board) ? square::all ^ position.closed : square::bit(board);
  }

  Tiebreak tiebreak_;
};

}  // namespace ttt
