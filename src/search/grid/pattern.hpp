// What a mark on an empty cell would make of one line through it.
//
// A window is K cells in a row, and is live for a side while the opponent has no mark in it. The
// names are those of five in a row, whatever K is: a mark makes a "five" if it fills a window, a
// "four" if it leaves one gap, a "three" if it leaves two, and so on.
#pragma once

#include <cstdint>

namespace ttt {

// A number that rises with strength. After the name it tells how many windows would be so full,
// and then how many would be one mark behind them.
using Pattern = std::uint8_t;

namespace pattern {

// The weakest pattern of each name.
constexpr Pattern dead = 0;  // The cell is taken, or no live window holds it.
constexpr Pattern one = 1;
constexpr Pattern two = 6;
constexpr Pattern three = 20;
constexpr Pattern open_three = 24;  // Two windows or more.
constexpr Pattern four = 32;
constexpr Pattern open_four = 35;  // Two cells or more that would win.
constexpr Pattern five = 38;
constexpr int count = 39;

}  // namespace pattern

// The 2K - 1 cells of a line that lie around one cell, a bit for each. Cells beyond the edge of the
// board are in both sets.
struct Stretch {
  std::uint64_t own = 0;
  std::uint64_t others = 0;
  std::uint64_t void_windows = 0;  // By their first cells: those that would make too long a line.
};

// The pattern of the cell in the middle.
Pattern classify(Stretch stretch, int length);

// The cells that would win after a mark in the middle.
std::uint64_t completions(Stretch stretch, int length);

}  // namespace ttt
