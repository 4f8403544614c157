// What the results of games say about the players' strength. docs/matches.md gives the methods.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

constexpr std::int64_t most_distinct = 10'000;

// A draw counts as a half.
double points_of(const Tally& tally);

// The share of the points; a half if there were no games.
double score_of(const Tally& tally);

// The lead that gives this score. It is infinite at 0 and 1.
double elo_of(double score);

// Whether deterministic players only repeated their games: there are no more distinct games than
// starting positions. Such repeats are no evidence.
bool only_repeats(const MatchResult& result);

// How much better the pairs of `result` fit a lead of `elos[1]` than one of `elos[0]`.
double log_likelihood_ratio(const MatchResult& result, std::array<double, 2> elos);

// Wald's bound on that ratio, either way, for error rates of 5%: log(0.95 / 0.05).
constexpr double sprt_bound = 2.9444389791664403;

// What the sequential probability ratio test accepts; nothing if it needs more games.
std::optional<Hypothesis> sprt_verdict(const MatchResult& result, std::array<double, 2> elos);

// Elo ratings with a mean of 0, where `points[i][j]` is what player i took from player j.
std::vector<double> fit_ratings(const std::vector<std::vector<double>>& points);

}  // namespace ttt
