// Cells and moves as text.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

// What is put on the board.
enum class Pieces : std::uint8_t {
  Own,      // Each side's own mark.
  Same,     // X, by both sides.
  Either,   // X or O, by both sides.
  Numbers,  // 1 to 9.
  Sizes     // Small, medium and large.
};

// All that notation needs to know of a game.
struct Shape {
  int rows = 3;  // Of all the layers together.
  int columns = 3;
  bool slides = false;
  Pieces pieces = Pieces::Own;
  bool falls = false;  // A column names a move.
  int layers = 1;

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  [[nodiscard]] constexpr bool is_3x3() const { return rows == 3 && columns == 3; }

  // The pieces of which a move names one; none where there is no choice.
  [[nodiscard]] constexpr std::string_view choices() const {
    constexpr std::array<std::string_view, 5> by_pieces = {"", "", "XO", "123456789", "SML"};
    return by_pieces[static_cast<std::size_t>(pieces)];
  }
};

// The cells of a line, from one end to the other.
using Line = std::vector<int>;

// A to Z, and then AA, AB and so on.
std::string row_name(int row);

std::string cell_name(Shape shape, int cell);
std::string move_name(Shape shape, Move move);
std::vector<std::string> move_names(Shape shape, std::span<const Move> moves);

// Whether its cells are at equal steps, and do not wrap round.
bool is_straight(const Line& line);

// A straight line by its ends, as in "A1–A3"; a bent one by all its cells.
std::string line_name(Shape shape, const Line& line);

// The number that stands for `cell`. With `numpad`, a 3x3 board has 7 8 9 on top.
int box_number(Shape shape, int cell, bool numpad);

// Whether this names a cell, in any typed form.
bool is_cell_name(Shape shape, std::string_view text);

// Whether this names a whole column, with or without a piece.
bool is_column_name(Shape shape, std::string_view text);

// How to type a move.
std::string typing_help(Shape shape);

// Reads one whole move in any typed form. Throws EmptyInput or InvalidInput. Where marks fall, a
// column's number gives the cell at its top, so see Game::parse().
Move read_move(Shape shape, std::string_view text, bool numpad = false);

// In a list, spaces and commas always separate moves.
std::vector<std::string_view> split_moves(std::string_view list);

}  // namespace ttt
