// Cells and moves as text.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

// All that notation needs to know of a game.
struct Shape {
  int rows = 3;
  int columns = 3;
  bool slides = false;

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  [[nodiscard]] constexpr bool is_3x3() const { return rows == 3 && columns == 3; }
};

// The cells of a line, from one end to the other.
using Line = std::vector<int>;

constexpr char row_letter(int row) { return static_cast<char>('A' + row); }

std::string cell_name(Shape shape, int cell);
std::string move_name(Shape shape, Move move);
std::vector<std::string> move_names(Shape shape, std::span<const Move> moves);

// A straight line by its ends, as in "A1–A3"; a bent one by all its cells.
std::string line_name(Shape shape, const Line& line);

// The number that stands for `cell`. With `numpad`, a 3x3 board has 7 8 9 on top.
int box_number(Shape shape, int cell, bool numpad);

// Whether this names a cell, in any typed form.
bool is_cell_name(Shape shape, std::string_view text);

// How to type a move.
std::string typing_help(Shape shape);

// Reads one whole move in any typed form. Throws EmptyInput or InvalidInput.
Move read_move(Shape shape, std::string_view text, bool numpad = false);

// In a list, spaces and commas always separate moves.
std::vector<std::string_view> split_moves(std::string_view list);

}  // namespace ttt
