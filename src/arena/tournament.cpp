#include "arena/tournament.hpp"

#include <algorithm>
#include <cmath>

#include "arena/match.hpp"
#include "arena/scoreboard.hpp"
#include "arena/statistics.hpp"

namespace ttt {
namespace {

void add_forfeits(Standing& standing, std::int64_t count, const std::string& cause) {
  standing.forfeits += count;
  if (standing.first_forfeit.empty()) standing.first_forfeit = cause;
}

void enter_tally(Standing& a, Standing& b, const Tally& tally) {
  a.against[b.player] = tally;
  b.against[a.player] = {tally.losses, tally.draws, tally.wins};
}

// Those who withdrew lose every game, also against each other.
void settle_withdrawals(std::vector<Standing>& standings, std::int64_t games) {
  for (Standing& loser : standings) {
    if (!loser.withdrew) continue;
    loser.forfeits = games * (std::ssize(standings) - 1);
    for (Standing& opponent : standings) {
      if (opponent.player == loser.player) continue;
      loser.against[opponent.player] = {0, 0, games};
      if (!opponent.withdrew) opponent.against[loser.player] = {games, 0, 0};
    }
  }
}

void rank_by_rating(std::vector<Standing>& standings) {
  std::vector<std::vector<double>> points;
  for (const Standing& standing : standings) {
    std::vector<double>& row = points.emplace_back();
    for (const Tally& tally : standing.against) row.push_back(points_of(tally));
  }
  const std::vector<double> ratings = fit_ratings(points);
  // Rounded, so that equals tie and keep the order in which they were entered.
  for (Standing& standing : standings) {
    standing.elo = std::round(ratings[standing.player] * 100) / 100;
  }
  std::stable_sort(standings.begin(), standings.end(), [](const Standing& a, const Standing& b) {
    return std::pair(a.elo, points_of(a.total())) > std::pair(b.elo, points_of(b.total()));
  });
}

}  // namespace

Tally Standing::total() const {
  Tally sum;
  for (const Tally& tally : against) sum += tally;
  return sum;
}

Tournament play_tournament(int players, std::int64_t games, const PlayMatch& play,
                           const Limits& limits) {
  Tournament result;
  std::vector<Standing>& standings = result.standings;
  for (int player = 0; player < players; ++player) {
    standings.push_back({player, std::vector<Tally>(players)});
  }
  const auto meet = [&](Standing& a, Standing& b) {
    try {
      const MatchResult played = play(a.player, b.player);
      enter_tally(a, b, played.total());
      add_forfeits(a, played.forfeits_a, played.first_forfeit_a);
      add_forfeits(b, played.forfeits_b, played.first_forfeit_b);
      result.repeating_matches += only_repeats(played) ? 1 : 0;
    } catch (const CannotPlay& error) {
      Standing& loser = error.side() == 0 ? a : b;
      loser.withdrew = loser.total().games() == loser.forfeits;
      add_forfeits(loser, games, error.what());
      if (!loser.withdrew) enter_tally(loser, error.side() == 0 ? b : a, {0, 0, games});
    }
  };
  for (Standing& a : standings) {
    for (Standing& b : standings) {
      if (a.player < b.player && !a.withdrew && !b.withdrew && !limits.cancelled()) meet(a, b);
    }
  }
  settle_withdrawals(standings, games);
  rank_by_rating(standings);
  return result;
}

}  // namespace ttt
