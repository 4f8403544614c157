// The coach's values, as labels for the cells of a board.
#pragma once

#include "terminal/drawing/picture.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

// Each cell that can be picked next gets the value of the best move through it.
std::map<int, Label> value_labels(const Analysis& analysis, std::optional<int> picked = {});

}  // namespace ttt
