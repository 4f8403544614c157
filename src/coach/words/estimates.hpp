// What can be said of a move whose worth is only estimated.
#pragma once

#include "coach/explanation.hpp"
#include "rules/facts.hpp"
#include "search/rating.hpp"

namespace ttt {

// The move, and the first few of the search's best line after it.
std::vector<Facts> expected_line(const Game& game, const Rating& rating);

// For a move that achieves nothing at once: what it gains along `line`, or what a tempting one of
// `ratings` would lose.
std::optional<Explanation> why_it_looks_good(const Game& game, const std::vector<Facts>& line,
                                             const std::vector<Rating>& ratings);

Explanation why_it_looks_weak(Shape shape, const std::vector<Facts>& line);

}  // namespace ttt
