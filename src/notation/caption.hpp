// Whose turn it is, by the sentences round a pasted board.
#pragma once

#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

struct Caption {
  std::optional<Mark> to_move;
  std::string_view unclear;  // A line that may name the side to move, in words that we do not know.
};

// Throws InvalidInput if it gives the turn to both sides.
Caption read_caption(const std::vector<std::string_view>& lines);

}  // namespace ttt
