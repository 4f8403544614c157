// The ways to turn a game's board that turn each game into another with the same result.
#pragma once

#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

struct BoardSymmetry {
  std::vector<int> cells;    // The image of each cell.
  std::vector<int> actions;  // The image of each action.
};

// The identity comes first. Where there are more than 256, some are left out.
std::vector<BoardSymmetry> symmetries_of(const Game& game);

}  // namespace ttt
