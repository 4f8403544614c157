// A game as a learning program sees it: moves as numbers, and positions as planes of 0 and 1.
#pragma once

#include <cstdint>

#include "rules/grid.hpp"
#include "rules/line_game.hpp"
#include "rules/numerical.hpp"
#include "rules/sliding.hpp"
#include "rules/stacking.hpp"
#include "rules/ultimate.hpp"
#include "rules/vanishing.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

// 1 for a win, 0 for a draw and -1 for a loss.
constexpr int reward_of(Value value) {
  return static_cast<int>(value) - static_cast<int>(Value::Draw);
}

// A move lands on a cell, or where marks fall in a column.
constexpr int target_count(Shape shape) { return shape.falls ? shape.columns : shape.cells(); }
constexpr int piece_count(Shape shape) {
  return std::max(static_cast<int>(shape.choices().size()), 1);
}

// A placement is its target, piece after piece. The slides follow, by the cell that they leave.
constexpr int action_count(Shape shape) {
  return target_count(shape) * (piece_count(shape) + (shape.slides ? shape.cells() : 0));
}

constexpr int action_of(Shape shape, Move move) {
  const int piece = move.piece() == 0 ? 0 : static_cast<int>(shape.choices().find(move.piece()));
  const int source = move.is_slide() ? piece_count(shape) + move.from() : piece;
  return (source * target_count(shape)) + (shape.falls ? move.to() % shape.columns : move.to());
}

// The action must be below action_count(). A column gives the cell at its top.
constexpr Move move_of(Shape shape, int action) {
  if (action < target_count(shape) && shape.choices().empty()) return Move::place(action);
  const int source = action / target_count(shape);
  const int target = action % target_count(shape);
  return source < piece_count(shape) ? Move::place(target, shape.choices()[source])
                                     : Move::slide(source - piece_count(shape), target);
}

// Planes 0 and 1 are the marks of the mover and of the opponent; or X and O, where they are shared.
template <Rules R>
constexpr int planes_of = 2;

// Then the cells of the boards that are open to the mover.
template <>
inline constexpr int planes_of<Ultimate> = 3;

// Then the two sides' newest marks, the ones before those, and the ones that are about to leave.
template <>
inline constexpr int planes_of<Vanishing> = 8;

// Those are the top pieces. Then come the two sides' small, medium and large ones, covered or not.
template <>
inline constexpr int planes_of<Stacking> = 8;

// Here each number has a plane.
template <>
inline constexpr int planes_of<Numerical> = 9;

// The cells of an observation go by rows, and each has a byte for each plane.
template <Rules R>
struct Planes {
  static constexpr int count = planes_of<R>;

  std::int8_t* bytes;

  void set(int cell, int plane) const { bytes[(cell * count) + plane] = 1; }
};

template <class Visit>
void for_each_spot(square::Set set, const Visit& visit) {
  Bits<1>{{set}}.for_each(visit);
}

// These write the planes of one side, which is 0 for the mover and 1 for the opponent.

inline void write_side(const Sliding::Position& position, Mark mark, int side,
                       Planes<Sliding> planes) {
  for_each_spot(position.marks[mark], [&](int cell) { planes.set(cell, side); });
}

inline void write_side(const Vanishing::Position& position, Mark mark, int side,
                       Planes<Vanishing> planes) {
  for (int queue = position.queue[mark], age = 1; queue > 0; queue /= 10, ++age) {
    const int cell = (queue % 10) - 1;
    planes.set(cell, side);
    planes.set(cell, (2 * age) + side);
  }
}

inline void write_side(const Stacking::Position& position, Mark mark, int side,
                       Planes<Stacking> planes) {
  for_each_spot(position.tops(mark), [&](int cell) { planes.set(cell, side); });
  for (int size = 0; size < 3; ++size) {
    for_each_spot(position.pieces[mark][size],
                  [&](int cell) { planes.set(cell, (2 * size) + 2 + side); });
  }
}

inline void write_side(const Numerical::Position& position, Mark mark, int /*side*/,
                       Planes<Numerical> planes) {
  for (int cell = 0; cell < 9; ++cell) {
    if (Numerical::at(position, cell) == mark) planes.set(cell, position.numbers[cell] - 1);
  }
}

inline void write_side(const Ultimate::Position& position, Mark mark, int side,
                       Planes<Ultimate> planes) {
  const auto write = [&](int board, square::Set spots, int plane) {
    for_each_spot(spots, [&](int spot) { planes.set(Ultimate::cell_at(board, spot), plane); });
  };
  for (int board = 0; board < 9; ++board) write(board, position.marks[mark][board], side);
  if (side == 0 && !position.outcome) {
    for_each_spot(position.playable, [&](int board) { write(board, square::all, 2); });
  }
}

// These two are given zeroes, so that a whole batch can be cleared at once.

template <Rules R>
void write_observation(const R& /*rules*/, const typename R::Position& position,
                       std::int8_t* zeroes) {
  for (const int side : {0, 1}) {
    write_side(position, side == 0 ? position.to_move : other(position.to_move), side, {zeroes});
  }
}

template <Rules R>
void write_mask(const R& rules, const typename R::Position& position, std::uint8_t* zeroes) {
  const Shape shape = rules.shape();
  for (const Move move : legal_moves(rules, position)) zeroes[action_of(shape, move)] = 1;
}

inline void write_observation(const LineGame& rules, const LineGame::Position& position,
                              std::int8_t* zeroes) {
  const Mark own = rules.marks_of(position.to_move).front();
  position.marks[own].for_each([&](int cell) { zeroes[2 * cell] = 1; });
  position.marks[other(own)].for_each([&](int cell) { zeroes[(2 * cell) + 1] = 1; });
}

inline void write_mask(const LineGame& rules, const LineGame::Position& position,
                       std::uint8_t* zeroes) {
  const Shape shape = rules.shape();
  if (!shape.falls) return write_mask<LineGame>(rules, position, zeroes);
  // Where a mark would land does not matter here, and takes most of the time to find.
  for (int piece = 0; piece < piece_count(shape); ++piece) {
    for (int column = 0; column < shape.columns; ++column) {
      *zeroes++ = rules.has_room(position, column) ? 1 : 0;
    }
  }
}

// A grid visits every cell instead. That loop has one length, so the processor never guesses wrong.

inline void write_observation(const Grid& grid, const Grid::Position& position,
                              std::int8_t* bytes) {
  const Grid::Cells& own = position.marks[position.to_move];
  const Grid::Cells& theirs = position.marks[other(position.to_move)];
  for (int cell = 0, cells = grid.shape().cells(); cell < cells; ++cell) {
    bytes[2 * cell] = own.has(cell) ? 1 : 0;
    bytes[(2 * cell) + 1] = theirs.has(cell) ? 1 : 0;
  }
}

inline void write_mask(const Grid& grid, const Grid::Position& position, std::uint8_t* bytes) {
  const Grid::Cells empty = grid.empty_cells(position);
  for (int cell = 0, cells = grid.shape().cells(); cell < cells; ++cell) {
    bytes[cell] = empty.has(cell) ? 1 : 0;
  }
}

}  // namespace ttt
