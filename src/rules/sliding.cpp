#include "rules/sliding.hpp"

#include <cmath>

#include "base/message.hpp"
#include "rules/line_facts.hpp"

namespace ttt {
namespace {

constexpr int hub = 4;
constexpr std::array<int, 8> rim = {0, 1, 2, 5, 8, 7, 6, 3};  // Clockwise, from A1.

int current(const Sliding::Position& position) {
  return 3 - std::popcount(position.marks[position.to_move]);
}

}  // namespace

Sliding::Sliding(Plan plan) : plan_(plan) {
  if (plan != Plan::Wheel) {
    lines_.assign(square::classic_lines.begin(), square::classic_lines.end());
  }
  for (int i = 0; i < 8; ++i) {
    const auto along = [i](int steps) { return rim[(i + steps) % 8]; };
    link(rim[i], hub);
    link(rim[i], along(1), plan == Plan::Wheel);
    if (plan == Plan::Picaria && i % 2 == 1) link(rim[i], along(2));
    if (plan == Plan::Wheel) lines_.push_back({rim[i], along(1), along(2)});
    if (plan == Plan::Wheel && i < 4) lines_.push_back({rim[i], hub, along(4)});
  }
  for (const square::Triple& line : lines_) is_line_.set(square::set_of(line));
}

void Sliding::link(int from, int to, bool curved) {
  links_.push_back({from, to, curved});
  neighbours_[from] |= square::bit(to);
  neighbours_[to] |= square::bit(from);
}

std::optional<Mark> Sliding::at(const Position& position, int cell) {
  return square::mark_at(position.marks, cell);
}

void Sliding::list_moves(const Position& position, MoveList& moves) const {
  const unsigned taken = position.marks[Mark::X] | position.marks[Mark::O];
  const bool placing = current(position) > 0;
  for (int cell = 0; cell < 9; ++cell) {
    if (placing && !square::has(taken, cell)) moves.add(Move::place(cell));
    if (placing || !square::has(position.marks[position.to_move], cell)) continue;
    for (int to = 0; to < 9; ++to) {
      if (square::has(neighbours_[cell] & ~taken, to)) moves.add(Move::slide(cell, to));
    }
  }
}

void Sliding::advance(Position& position, Move move) const {
  const Mark mover = position.to_move;
  if (move.is_slide()) position.marks[mover] ^= square::bit(move.from());
  position.marks[mover] |= square::bit(move.to());
  position.to_move = other(mover);
  if (is_line_[position.marks[mover]]) position.outcome = win_for(mover);
}

int Sliding::key(const Position& position) {
  const auto cells = [&](Mark side) { return Bits<1>{{position.marks[side]}}; };
  return ternary_key(Bits<1>{{square::all}}, cells(position.to_move),
                     cells(other(position.to_move)));
}

int Sliding::appeal(Move move) const {
  const auto worth = [this](int cell) {
    return square::lines_through(cell, lines_) + std::popcount(neighbours_[cell]);
  };
  return worth(move.to()) - (move.is_slide() ? worth(move.from()) : 0);
}

std::vector<Line> Sliding::lines(const Position& position, Mark side) const {
  return square::lines_within(position.marks[side], lines_);
}

std::string Sliding::refusal(const Position& position, Move move) const {
  const bool placing = current(position) > 0;
  if (placing && move.is_slide()) return tr("Place all three of your pieces before you slide one.");
  if (placing) return occupied(shape(), move.to());
  if (!move.is_slide()) {
    return tr("All your pieces are placed. Slide one to a neighbouring point, as in {move}.",
              move_name(shape(), legal_moves(*this, position)[0]));
  }
  const std::string from = cell_name(shape(), move.from());
  if (at(position, move.from()) != position.to_move) return tr("{cell} is not your piece.", from);
  if (at(position, move.to())) return occupied(shape(), move.to());
  return tr("{cell} is not a neighbour of {start}. A piece slides one step along a line.",
            cell_name(shape(), move.to()), from);
}

Facts Sliding::facts(const Position& position, Move move) const {
  Facts facts = line_facts(*this, position, move);
  facts.on_wheel = plan_ == Plan::Wheel;
  return facts;
}

Sliding::Position Sliding::read(const BoardText& board) const {
  refuse_suffix(board);
  refuse_more_than_three(board);
  Position position = start(board.to_move());
  for (int cell = 0; cell < 9; ++cell) {
    if (const auto mark = board.at(cell)) position.marks[*mark] |= square::bit(cell);
  }
  // Once pieces slide, the counts do not tell who moved last, but a line does.
  if (!board.side && is_line_[position.marks[Mark::X]]) position.to_move = Mark::O;
  position.outcome = square::judge(position.marks, position.to_move, lines_);
  return position;
}

void Sliding::decorate(const Position& position, View& view) const {
  view.layout = BoardLayout::Points;
  view.links = links_;
  view.lines = lines(position, other(position.to_move));
  if (plan_ == Plan::Wheel) {
    for (const int corner : {0, 2, 6, 8}) {
      CellView& cell = view.cells[corner];
      cell.x = 1 + ((cell.x - 1) * std::sqrt(0.5));
      cell.y = 1 + ((cell.y - 1) * std::sqrt(0.5));
    }
  }
  if (position.outcome) return;
  const int left = current(position);
  view.note = left > 0 ? trn("{side} has {count} piece to place.",
                             "{side} has {count} pieces to place.", position.to_move, left)
                       : tr("{side} slides a piece one step along a line.", position.to_move);
}

}  // namespace ttt
