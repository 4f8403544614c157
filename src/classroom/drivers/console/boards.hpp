// Finds the boards among the lines that a program printed.
//
// The same lines can be read in several ways: is "- - -" a rule, or an empty row? So nothing is
// guessed here. Each way is a Layout, and trial moves show which of them a program uses.
#pragma once

#include <compare>
#include <cstdint>

#include "classroom/drivers/shown_board.hpp"
#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

// How a line is cut into three cells.
struct Cut {
  enum class Kind : std::uint8_t {
    Fields,    // X | O |       [X][O][ ]     ['X', 'O', None]
    Clipped,   // The same, where a label or a legend shares a field with an outer cell.
    Labelled,  // 1 X | O |     where the row's name is too near to be clipped off
    Words,     // X O -
    Legend,    // X O -   1 2 3
    Letters,   // XO.
    InThirds,  // |X O  |
    Columns,   // X   O         with blanks for the free cells
  };
  Kind kind = Kind::Fields;
  char separator = '|';
  int first = 0;  // How many fields, words or columns stand before the first cell.
  int step = 1;   // From one cell to the next: 2 in "| X || O ||   |".
};

struct Layout {
  int cut = 0;                // Which of all the cuts that we know.
  int stride = 1;             // From one row's line to the next.
  int height = 1;             // The lines of one mark.
  int margin = 0;             // Where nothing but blanks frames a board: the blank lines above it.
  std::string free{};         // What a free cell shows, beside a blank.
  std::size_t name_size = 0;  // Or the size of its own name, if it shows that.

  auto operator<=>(const Layout&) const = default;
};

// What stands in each cell. A free one is empty.
using Signs = std::array<std::string, cell_count>;

int marks_in(const Signs& signs);

struct Sighting {
  Layout layout;
  Signs signs;
};

// Every way to read `lines` as holding a board with one to three marks.
std::vector<Sighting> find_early_boards(const Lines& lines);

// The boards of one layout, from the top. They have two marks at most, and only `marks` if given.
std::vector<Signs> find_signs(const Lines& lines, const Layout& layout, const Lines& marks = {});

struct Notation {
  Layout layout;
  std::array<std::string, 2> marks;
};

std::vector<ShownBoard> find_boards(const Lines& lines, const Notation& notation);

// The lines that are neither blank nor part of a board's row.
Lines without_boards(const Lines& lines, const Notation& notation);

}  // namespace ttt::classroom
