// What moves are worth, in words and in badges.
#pragma once

#include <span>
#include <string>

#include "tictactoe/analysis.hpp"

namespace ttt {

// At most three characters to lay over a cell: `+2` wins in 2 moves, `=` draws, `-1` loses, and
// `62` is an estimate in percent.
std::string badge(const Evaluation& worth);

// What the badges mean. `guesses` is whether any of them is an estimate.
std::string badge_legend(bool guesses);

namespace words {

// "X wins in 2 moves." `side` is the one whose worth it is. Where the game is not solved, it says
// whether that is proven or estimated.
std::string claim(const Game& game, const Evaluation& worth, Mark side);

// Sums up the moves that are not shown, given best first: "The other 214 moves lose."
std::string the_rest(std::span<const Evaluation> rest);

inline constexpr const char* nobody_can_win = "Nobody can win any more.";

// Values ignore the history, so where a repetition could cut in, they need a warning.
inline constexpr const char* may_repeat =
    "But a position has come up twice, so a third time may draw the game first.";

}  // namespace words
}  // namespace ttt
