#include "rules/stacking.hpp"

#include "rules/bits.hpp"

namespace ttt {
namespace {

// Calls `visit` with each legal move that lands on one of `targets`.
template <class Visit>
void for_each_move_to(unsigned targets, const Stacking::Position& position, const Visit& visit) {
  for (int size = 2; size >= 0; --size) {
    const Bits<1> sources{{position.uncovered(position.to_move, size)}};
    Bits<1>{{targets & ~position.from_size(size)}}.for_each([&](int to) {
      if (position.in_hand(position.to_move, size) > 0) {
        visit(Move::place(to, Stacking::sizes[size]));
      }
      sources.for_each([&](int from) { visit(Move::slide(from, to)); });
    });
  }
}

}  // namespace

int Stacking::size_of(const Position& position, Move move) {
  int size = 2;
  while (size > 0 && (move.is_slide() ? !square::has(position.from_size(size), move.from())
                                      : move.piece() != sizes[size])) {
    --size;
  }
  return size;
}

// If both sides have a line, the one that has just moved loses.
std::optional<Outcome> Stacking::outcome_by_tops(const Position& position) {
  const Mark next = position.to_move;
  if (square::has_line(position.tops(next))) return win_for(next);
  return square::has_line(position.tops(other(next))) ? std::optional(win_for(other(next)))
                                                      : std::nullopt;
}

std::optional<Mark> Stacking::at(const Position& position, int cell) {
  for (const Mark side : both_marks) {
    if (square::has(position.tops(side), cell)) return side;
  }
  return std::nullopt;
}

void Stacking::list_moves(const Position& position, MoveList& moves) {
  for_each_move_to(square::all, position, [&moves](Move move) { moves.add(move); });
}

void Stacking::advance(Position& position, Move move) {
  square::Set& pieces = position.pieces[position.to_move][size_of(position, move)];
  if (move.is_slide()) pieces ^= square::bit(move.from());
  pieces |= square::bit(move.to());
  position.to_move = other(position.to_move);
  position.outcome = outcome_by_tops(position);
}

// Lifting a piece adds no cell to the mover's tops, so a win lands where those lack one.
Move Stacking::winning_move(const Position& position) {
  const unsigned tops = position.tops(position.to_move);
  const unsigned targets = square::completions[tops] & ~position.from_size(2);
  Move found;
  if (targets == 0) return found;
  for_each_move_to(targets, position, [&](Move move) {
    // A piece from the hand uncovers nothing.
    if (found == Move() && !move.is_slide()) found = move;
    if (found == Move() &&
        played(Stacking(), position, move).outcome == win_for(position.to_move)) {
      found = move;
    }
  });
  return found;
}

std::uint64_t Stacking::key(const Position& position) {
  std::uint64_t key = 0;
  for (const Mark side : {position.to_move, other(position.to_move)}) {
    for (const square::Set cells : position.pieces[side]) key = (key << 9U) | cells;
  }
  return key;
}

}  // namespace ttt
