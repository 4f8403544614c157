#include "arena/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ttt {
namespace {

// How often a game, or a pair of games, gave A each share of its points: 0, 1/4, 1/2, 3/4 and 1.
using Sample = std::array<double, 5>;

constexpr double share_of(std::size_t bin) { return static_cast<double>(bin) / 4; }

double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

// The two games of an opening are not independent, since a start that favours one side gives each
// player a win. So the pair is the unit, wherever there are pairs.
Sample sample_of(const MatchResult& result) {
  const Tally tally = result.total();
  const bool has_pairs = result.pairs != decltype(result.pairs){};
  const std::array<std::int64_t, 5> counts =
      has_pairs ? result.pairs : decltype(counts){tally.losses, 0, tally.draws, 0, tally.wins};
  const double weight = only_repeats(result) ? static_cast<double>(result.distinct) /
                                                   static_cast<double>(tally.games())
                                             : 1;
  Sample sample{};
  for (std::size_t bin = 0; bin < sample.size(); ++bin) {
    sample[bin] = weight * static_cast<double>(counts[bin]);
  }
  return sample;
}

// Owen's empirical likelihood: the logarithm of the sample's chance under the likeliest
// distribution whose mean is `mean`, less a constant. That distribution divides each bin's
// frequency by 1 + tilt * (share - mean). It needs no estimate of the variance, which would be 0
// after a run of draws.
double log_likelihood(const Sample& sample, double mean) {
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  double tilt = 0;
  for (int step = 0; step < 40; ++step) {  // Bisection, for the tilt that gives that mean.
    double excess = 0;
    for (std::size_t bin = 0; bin < sample.size(); ++bin) {
      excess += sample[bin] * (share_of(bin) - mean) / (1 + (tilt * (share_of(bin) - mean)));
    }
    (excess > 0 ? low : high) = tilt;
    tilt = (low + high) / 2;
  }
  double sum = 0;
  for (std::size_t bin = 0; bin < sample.size(); ++bin) {
    if (sample[bin] > 0) sum -= sample[bin] * std::log1p(tilt * (share_of(bin) - mean));
  }
  return sum;
}

}  // namespace

double points_of(const Tally& tally) {
  return static_cast<double>((2 * tally.wins) + tally.draws) / 2;
}

double score_of(const Tally& tally) {
  return tally.games() == 0 ? 0.5 : points_of(tally) / static_cast<double>(tally.games());
}

double elo_of(double score) { return 400 * std::log10(score / (1 - score)); }

bool only_repeats(const MatchResult& result) {
  const std::int64_t starts = 2 * std::max<std::int64_t>(result.openings, 1);
  return result.total().games() > starts && result.distinct > 0 &&
         result.distinct <= std::min(starts, most_distinct - 1);
}

double log_likelihood_ratio(const MatchResult& result, std::array<double, 2> elos) {
  const Sample sample = sample_of(result);
  return log_likelihood(sample, expected_score(elos[1])) -
         log_likelihood(sample, expected_score(elos[0]));
}

std::optional<Hypothesis> sprt_verdict(const MatchResult& result, std::array<double, 2> elos) {
  const double ratio = log_likelihood_ratio(result, elos);
  if (std::abs(ratio) < sprt_bound) return std::nullopt;
  return ratio > 0 ? Hypothesis::H1 : Hypothesis::H0;
}

// The Bradley-Terry model, fitted by Newman's form of Zermelo's iteration. Each two players are
// given one draw more than they played, so that one who won every game still has a finite rating.
std::vector<double> fit_ratings(const std::vector<std::vector<double>>& points) {
  const std::size_t players = points.size();
  std::vector<double> strengths(players, 1);
  for (double change = 1; players > 1 && change > 1e-9;) {
    change = 0;
    for (std::size_t i = 0; i < players; ++i) {
      double won = 0;
      double lost = 0;
      for (std::size_t j = 0; j < players; ++j) {
        if (j == i) continue;
        won += (points[i][j] + 0.5) * strengths[j] / (strengths[i] + strengths[j]);
        lost += (points[j][i] + 0.5) / (strengths[i] + strengths[j]);
      }
      change = std::max(change, std::abs((won / lost / strengths[i]) - 1));
      strengths[i] = won / lost;
    }
  }
  std::vector<double> ratings;
  ratings.reserve(players);
  for (const double strength : strengths) ratings.push_back(400 * std::log10(strength));
  const double sum = std::accumulate(ratings.begin(), ratings.end(), 0.0);
  for (double& rating : ratings) rating -= sum / static_cast<double>(players);
  return ratings;
}

Tally MatchResult::total() const {
  return {as_first.wins + as_second.wins, as_first.draws + as_second.draws,
          as_first.losses + as_second.losses};
}

double MatchResult::score() const { return score_of(total()); }

// The normal interval, after adding two wins and two losses, as Agresti and Coull do for a
// proportion. Without them, a match of all wins or all draws would claim to be certain.
std::array<double, 2> MatchResult::interval() const {
  if (total().games() == 0) return {0, 1};
  Sample sample = sample_of(*this);
  sample.front() += 2;
  sample.back() += 2;
  double size = 0;
  double sum = 0;
  double squares = 0;
  for (std::size_t bin = 0; bin < sample.size(); ++bin) {
    size += sample[bin];
    sum += sample[bin] * share_of(bin);
    squares += sample[bin] * share_of(bin) * share_of(bin);
  }
  const double mean = sum / size;
  const double margin = 1.96 * std::sqrt(((squares / size) - (mean * mean)) / size);
  return {std::clamp(mean - margin, 0.0, score()), std::clamp(mean + margin, score(), 1.0)};
}

std::optional<double> MatchResult::elo() const {
  const double lead = elo_of(score());
  return std::isfinite(lead) ? std::optional(lead) : std::nullopt;
}

}  // namespace ttt
