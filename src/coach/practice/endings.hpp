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

// What a legal move is proven to be worth within `nodes`, however far off the end is.
Value prove_move(const Game& game, Move move, std::uint64_t nodes, const Limits& limits);

}  // namespace ttt
