// Openings for the games of a match, so that deterministic players do not repeat one game.
#pragma once

#include <functional>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt {

using Opening = std::vector<Move>;

// Short openings that lead to `count` different positions, none of which favours a side. They
// depend on the seed alone. `limits` is used only to cancel, which returns those found so far.
// Throws InvalidInput if the game has too few.
std::vector<Opening> even_openings(const Game& start, int count, std::uint64_t seed,
                                   const Limits& limits = {},
                                   const std::function<void(int found)>& progress = {});

// The opening on one line of a file; an empty one if the line is blank or a `#` comment.
// Throws an Error if the moves are illegal, or end the game.
Opening read_opening(const Game& start, std::string_view line);

}  // namespace ttt
