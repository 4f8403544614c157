#include "rules/vanishing.hpp"

#include "base/message.hpp"
#include "rules/line_facts.hpp"

namespace ttt {
namespace {

// The cell that `side` loses with its next move, if any.
std::optional<int> leaving(const Vanishing::Position& position, Mark side) {
  if (position.queue[side] < 100) return std::nullopt;
  return (position.queue[side] / 100) - 1;
}

// The marks of a board, oldest first. Their order may be left out where it is plain.
std::vector<int> read_ages(const BoardText& board) {
  std::vector<int> cells;
  for (const std::string_view name : split_moves(board.suffix)) {
    cells.push_back(read_move(Vanishing::shape(), name).to());
  }
  if (cells.empty() && board.count(Mark::X) <= 1 && board.count(Mark::O) <= 1) {
    for (const Mark mark : {board.to_move(), other(board.to_move())}) {
      for (int cell = 0; cell < 9; ++cell) {
        if (board.at(cell) == mark) cells.push_back(cell);
      }
    }
  }
  square::Set listed = 0;
  for (const int cell : cells) listed |= board.at(cell) ? square::bit(cell) : 0;
  const int marks = board.count(Mark::X) + board.count(Mark::O);
  if (std::ssize(cells) != marks || std::popcount(listed) != marks) {
    throw InvalidInput(
        tr("Impossible board: list each mark once after a colon, oldest first, as in "
           "O../.X./...:B2,A1."));
  }
  return cells;
}

}  // namespace

std::optional<Mark> Vanishing::at(const Position& position, int cell) {
  return square::mark_at(position.marks, cell);
}

void Vanishing::list_moves(const Position& position, MoveList& moves) {
  for (int cell = 0; cell < 9; ++cell) {
    if (!at(position, cell)) moves.add(Move::place(cell));
  }
}

void Vanishing::advance(Position& position, Move move) {
  const Mark mover = position.to_move;
  if (const auto oldest = leaving(position, mover)) position.marks[mover] ^= square::bit(*oldest);
  position.marks[mover] |= square::bit(move.to());
  position.queue[mover] = ((position.queue[mover] % 100) * 10) + move.to() + 1;
  position.to_move = other(mover);
  if (square::has_line(position.marks[mover])) position.outcome = win_for(mover);
}

int Vanishing::key(const Position& position) {
  return (position.queue[position.to_move] * 1000) + position.queue[other(position.to_move)];
}

std::vector<Line> Vanishing::lines(const Position& position, Mark side) {
  return square::lines_within(position.marks[side]);
}

std::string Vanishing::refusal(const Position& position, Move move) {
  const bool fading = leaving(position, position.to_move) == move.to();
  return sentences(
      {occupied(shape(), move.to()), fading ? tr("That mark leaves only after your move.") : ""});
}

Facts Vanishing::facts(const Position& position, Move move) const {
  Facts facts = line_facts(*this, position, move);
  facts.vanished = leaving(position, position.to_move);
  return facts;
}

Vanishing::Position Vanishing::read(const BoardText& board) {
  refuse_more_than_three(board);
  const std::vector<int> cells = read_ages(board);
  Position position = start(board.to_move());
  if (!cells.empty()) position.to_move = board.at(cells[0]).value_or(Mark::X);
  for (const int cell : cells) {
    if (board.at(cell) != position.to_move) {
      throw InvalidInput(tr("Impossible board: the marks' ages must alternate."));
    }
    advance(position, Move::place(cell));
  }
  if (board.side && board.side != position.to_move) {
    throw InvalidInput(
        tr("Impossible board: by the marks' ages it is {side}'s turn.", position.to_move));
  }
  position.outcome = square::judge(position.marks, position.to_move);
  return position;
}

void Vanishing::write(const Position& position, BoardText& board) {
  std::vector<std::string> names;
  for (const int place : {100, 10, 1}) {
    for (const Mark mark : {position.to_move, other(position.to_move)}) {
      const int digit = position.queue[mark] / place % 10;
      if (digit != 0) names.push_back(cell_name(shape(), digit - 1));
    }
  }
  board.suffix = join(names, ",");
}

void Vanishing::decorate(const Position& position, View& view) {
  view.lines = lines(position, other(position.to_move));
  if (position.outcome) return;
  std::vector<std::string> next;
  for (const Mark mark : {position.to_move, other(position.to_move)}) {
    if (const auto cell = leaving(position, mark)) {
      view.cells[*cell].fading = true;
      view.cells[*cell].remark = tr("about to vanish");
      next.push_back(tr("{side} at {cell}", mark, view.cells[*cell].name));
    }
  }
  if (!next.empty()) view.note = tr("Next to vanish: {marks}.", listed(next));
}

}  // namespace ttt
