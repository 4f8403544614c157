// What moves are worth, in words and in badges.
#pragma once

#include <span>

#include "coach/words/sentence.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

// People count their own moves, both in "move 2" and in "wins in 2 moves".
constexpr int own_moves(int plies) { return (plies + 1) / 2; }
constexpr int move_number(std::size_t index) { return own_moves(static_cast<int>(index) + 1); }

// At most three characters to lay over a cell: `+2` wins in 2 moves, `=` draws, `-1` loses, and
// `62` is an estimate in percent.
std::string badge(const Evaluation& worth);

// "X wins in 2 moves." Where the game is not solved, it says whether that is proven or estimated.
std::vector<Sentence> worth_in_words(const Game& game, const Evaluation& worth);

// Sums up the moves that are not shown, given best first: "214 other moves lose."
std::vector<Sentence> the_rest(std::span<const Evaluation> rest);

}  // namespace ttt
