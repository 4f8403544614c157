// Random games from one position, as a tree search needs them.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

// The results are for the side to move. Cancelling gives those so far.
Tally rollouts(const Game& game, std::int64_t count, Random random, const Limits& limits = {});

}  // namespace ttt
