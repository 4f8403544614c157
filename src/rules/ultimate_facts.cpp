// The facts of a move in ultimate: what it does to the small boards and to the large one.
#include "base/contains.hpp"
#include "rules/line_facts.hpp"
#include "rules/ultimate.hpp"

namespace ttt {
namespace {

// The boards that `side` has won, or still could.
square::Set boards_in_reach(const Ultimate::Position& position, Mark side) {
  square::Set boards = position.won[side];
  for (int board = 0; board < 9; ++board) {
    const unsigned room = square::all ^ position.marks[other(side)][board];
    if (!square::has(position.closed, board) && square::has_line(room)) {
      boards |= square::bit(board);
    }
  }
  return boards;
}

// The boards that lie on a large line which `side` could still make.
square::Set useful_boards(const Ultimate::Position& position, Mark side) {
  square::Set boards = 0;
  for (const Line& line : square::lines_within(boards_in_reach(position, side))) {
    for (const int board : line) boards |= square::bit(board);
  }
  return boards;
}

std::vector<LargeLine> large_threats(const Ultimate::Position& position, Mark side) {
  std::vector<LargeLine> threats;
  for (const Line& line : square::lines_within(boards_in_reach(position, side))) {
    const unsigned lacking = square::set_of({line[0], line[1], line[2]}) & ~position.won[side];
    if (std::has_single_bit(lacking)) {
      threats.push_back({Ultimate::centres_of(line), std::countr_zero(lacking)});
    }
  }
  return threats;
}

// The large lines that `side` threatens in one position and not in the other.
std::vector<LargeLine> threats_only_in(const Ultimate::Position& one,
                                       const Ultimate::Position& another, Mark side) {
  std::vector<LargeLine> lines = large_threats(one, side);
  for (const LargeLine& line : large_threats(another, side)) std::erase(lines, line);
  return lines;
}

// The cells of a line through `spot` that lies within `spots`, if there is one.
Line small_line(int board, unsigned spots, int spot) {
  for (Line& line : square::lines_within(spots | square::bit(spot))) {
    if (!contains(line, spot)) continue;
    for (int& each : line) each = Ultimate::cell_at(board, each);
    return line;
  }
  return {};
}

// A move with which `side` would win the board, on one of `spots`.
std::optional<WinningMove> small_win(const Ultimate::Position& position, Mark side, int board,
                                     unsigned spots) {
  if (spots == 0) return std::nullopt;
  const int spot = std::countr_zero(spots);
  return WinningMove{Move::place(Ultimate::cell_at(board, spot)),
                     small_line(board, position.marks[side][board], spot)};
}

std::optional<WinningMove> board_to_take(const Ultimate::Position& position) {
  const Mark side = position.to_move;
  for (int board = 0; board < 9; ++board) {
    if (!square::has(position.playable, board)) continue;
    if (auto win = small_win(position, side, board, position.winning_spots(side, board))) {
      return win;
    }
  }
  return std::nullopt;
}

bool anyone_can_take(const Ultimate::Position& position, int board) {
  return square::has(boards_in_reach(position, Mark::X) | boards_in_reach(position, Mark::O),
                     board);
}

}  // namespace

Facts Ultimate::facts(const Position& position, Move move) const {
  const Mark mover = position.to_move;
  const Mark opponent = other(mover);
  const int board = board_of(move.to());
  const int spot = spot_of(move.to());
  const Position after = played(*this, position, move);
  Facts facts = ending_facts(*this, after, move);
  // Only the side to move has prospects, since the other's depend on where it is sent.
  facts.before[mover].wins = winning_moves(*this, position, mover);
  facts.after[opponent].wins = winning_moves(*this, after, opponent);

  BoardFacts& boards = facts.boards.emplace();
  boards.board = board;
  boards.made = small_line(board, position.marks[mover][board], spot);
  if (after.outcome) return facts;
  boards.blocked = small_line(board, position.marks[opponent][board], spot);
  const unsigned new_spots =
      after.winning_spots(mover, board) & ~position.winning_spots(mover, board);
  if (const auto win = small_win(after, mover, board, new_spots); win && boards.made.empty()) {
    boards.pair = win->line;
  }
  boards.spoils = anyone_can_take(position, board) && !anyone_can_take(after, board);
  boards.threatened = threats_only_in(after, position, mover);
  boards.stopped = threats_only_in(position, after, opponent);
  boards.sends_to = after.forced_board();
  boards.gives = board_to_take(after);
  if (tiebreak_ == Tiebreak::Majority) return facts;  // There every board counts.
  const unsigned lost = useful_boards(position, opponent) & ~useful_boards(after, opponent);
  for (int each = 0; each < 9; ++each) {
    if (square::has(lost & position.won[opponent], each)) boards.useless.push_back(each);
  }
  return facts;
}

}  // namespace ttt
