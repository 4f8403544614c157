// Ratings put into words that a ten-year-old can read. Every sentence rests on a fact or a proof.
#pragma once

#include <string>

#include "tictactoe/analysis.hpp"

namespace ttt {

struct Rating;

// Why the move is worth what it is, and whether that is proven or estimated.
// `best` is the best move in the same position.
std::string explain(const Game& game, const Rating& rating, const Rating& best);

// "X wins in 2 moves (proven)." `side` is the one whose worth it is.
std::string claim(const Evaluation& worth, Mark side);

// At most three characters to lay over a cell: `+2` wins in 2 moves, `=` draws, `-1` loses, and
// `62` is an estimate in percent.
std::string badge(const Evaluation& worth);

std::string badge_legend(const Analysis& analysis);

}  // namespace ttt
