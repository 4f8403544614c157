// The symmetries of a list of lines.
//
// If a permutation of the cells maps lines to lines, and keeps what lies beyond their ends and what
// lies above what, then it maps games to games. So a position and its image have one value.
#pragma once

#include "rules/line_game.hpp"

namespace ttt {

using Permutation = std::vector<int>;  // The image of each cell.

constexpr std::size_t most_symmetries = 255;

// Without the identity. It may leave some out, where there are very many.
std::vector<Permutation> find_symmetries(const LineGame& rules);

}  // namespace ttt
