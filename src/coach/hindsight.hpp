// What a later position says about an earlier one, and the reverse. A search judges each position
// alone; these make its ratings of one game agree.
#pragma once

#include <vector>

#include "search/budget.hpp"
#include "search/rating.hpp"

namespace ttt {

// A move is doubtful if it lowers the expected score by this much. It is part of what `review`
// promises.
constexpr double doubtful_score_drop = 0.2;

// The moves of a running game, best first, within a `share` of what is left of the budget.
std::vector<Rating> rate_moves(const Game& game, Budget& budget, double share);

// Gives `move` the worth of the position that it leads to, whose moves are `next`.
void carry_back(Move move, std::vector<Rating>& ratings, const std::vector<Rating>& next);

// Updates `next`, the ratings in `after`, with what the proven value of `played` implies.
void carry_forward(const Rating& played, const Game& after, std::vector<Rating>& next,
                   Budget& budget);

// Spends the whole budget on one move, unless it is proven sooner.
void look_deeper(const Game& game, Move move, std::vector<Rating>& ratings, Budget& budget);

// Searches the best-looking moves other than `played` more deeply, until one still looks best.
// Estimates that were not searched again are then dropped, so that none of them is advised.
void test_alternatives(const Game& game, Move played, std::vector<Rating>& ratings, Budget& budget);

}  // namespace ttt
