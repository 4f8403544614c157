// The lines of a recipe's board.
#pragma once

#include "rules/bits.hpp"
#include "rules/move_list.hpp"
#include "rules/recipe.hpp"

namespace ttt {

using CellSet = Bits<(max_cells + 63) / 64>;  // Bit n is cell n, counted by rows.

// It is made when one mark stands on all of `cells`, and on none of `beyond`.
struct BoardLine {
  Line path;
  CellSet cells{};
  CellSet beyond{};
};

std::vector<BoardLine> list_lines(const Recipe& recipe);

}  // namespace ttt
