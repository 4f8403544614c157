// A move as cells picked one after another: where a mark goes, or a piece and then where it goes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

// The cells that lead on to a legal move.
std::vector<int> open_cells(const Game& game, std::optional<int> picked);

// What comes of a pick. A move may be illegal, so that the rules can say why.
struct Pick {
  std::optional<Move> move{};
  std::optional<int> picked{};
  std::string remark{};
};

Pick pick_cell(const Game& game, std::optional<int> picked, int cell);

}  // namespace ttt
