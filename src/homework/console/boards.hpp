// Finds the boards among the lines that a program printed.
//
// The same lines can be read in several ways: is "- - -" a rule, or an empty row? So nothing is
// guessed here. Each way is a Notation, and trial moves show which of them a program uses.
#pragma once

#include <cstdint>

#include "homework/console/grid.hpp"
#include "homework/console/screen.hpp"

namespace ttt::console {

struct Notation {
  enum class Cut : std::uint8_t {
    Fields,    // X | O |       [X][O][ ]     ['X', 'O', None]
    Words,     // X O -
    Letters,   // XO.
    InThirds,  // |X O  |
  };
  Cut cut = Cut::Fields;
  char separator = '|';
  int first = 0;   // How many fields or words stand before the first cell.
  int step = 1;    // From one cell's field to the next: 2 in "| X || O ||   |".
  int stride = 1;  // From one row's line to the next.
  std::string_view cross = "X";
  std::string_view nought = "O";
};

// The likelier ones come first.
const std::vector<Notation>& all_notations();

// In the order in which they were printed. Those without a mark, such as legends, are left out.
std::vector<Grid> find_boards(const Lines& lines, const Notation& notation);

}  // namespace ttt::console
