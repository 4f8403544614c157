// The exact questions that exercises rest on. Their answers depend on no clock.
#pragma once

#include "search/rating.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

// Every legal move, best first. Those that win or lose within `plies` have their distance; in a
// solved game all have. Nothing if that takes more than `nodes`, or is cancelled.
std::optional<std::vector<Rating>> find_endings(const Game& game, int plies, std::uint64_t nodes,
                                                const Limits& limits);

bool wins_within(const Rating& rating, int plies);

// People count their own moves, this one included.
constexpr int moves_in(int plies) { return (plies + 1) / 2; }

}  // namespace ttt
