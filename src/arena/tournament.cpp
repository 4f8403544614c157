#include "arena/tournament.hpp"

#include <algorithm>
#include <cmath>

#include "arena/match.hpp"
#include "arena/match_tally.hpp"
#include "arena/statistics.hpp"

namespace ttt {
namespace {

using Status = Entrant::Status;

void enter_match(Entrant& a, Entrant& b, const MatchResult& result) {
  const Tally tally = result.total();
  a.against[b.player] = {tally, result.forfeits_a};
  b.against[a.player] = {{tally.losses, tally.draws, tally.wins}, result.forfeits_b};
  if (a.trouble.empty()) a.trouble = result.first_forfeit_a;
  if (b.trouble.empty()) b.trouble = result.first_forfeit_b;
}

// One that has finished a game before loses only this match.
void enter_failure(Entrant& failed, Entrant& opponent, const CannotPlay& error,
                   std::int64_t games) {
  if (failed.trouble.empty() || !error.is_its_fault) failed.trouble = error.what();
  if (!error.is_its_fault) {
    failed.status = Status::LeftOut;
  } else if (const Encounter total = failed.total(); total.tally.games() == total.forfeits) {
    failed.status = Status::Withdrawn;
  } else {
    failed.against[opponent.player] = {{0, 0, games}, games};
    opponent.against[failed.player] = {{games, 0, 0}};
  }
}

// Two that withdrew both lose their match.
void forfeit_withdrawn(std::vector<Entrant>& standings, std::int64_t games) {
  for (Entrant& own : standings) {
    for (const Entrant& opponent : standings) {
      Encounter& meeting = own.against[opponent.player];
      if (&own == &opponent || own.status == Status::LeftOut ||
          opponent.status == Status::LeftOut) {
        meeting = {};
      } else if (own.status == Status::Withdrawn) {
        meeting = {{0, 0, games}, games};
      } else if (opponent.status == Status::Withdrawn) {
        meeting = {{games, 0, 0}};
      }
    }
  }
}

void rank_by_rating(std::vector<Entrant>& standings) {
  std::vector<Entrant*> rated;
  for (Entrant& entrant : standings) {
    if (entrant.total().tally.games() > 0) rated.push_back(&entrant);
  }
  std::vector<std::vector<double>> points;
  for (const Entrant* own : rated) {
    std::vector<double>& row = points.emplace_back();
    for (const Entrant* opponent : rated) {
      row.push_back(points_of(own->against[opponent->player].tally));
    }
  }
  const std::vector<double> ratings = fit_ratings(points);
  // Rounded, so that equals tie and keep the order in which they were entered.
  for (std::size_t i = 0; i < rated.size(); ++i) {
    rated[i]->elo = static_cast<double>(std::llround(ratings[i] * 100)) / 100;
  }
  std::stable_sort(standings.begin(), standings.end(), [](const Entrant& a, const Entrant& b) {
    return a.elo != b.elo ? a.elo > b.elo : points_of(a.total().tally) > points_of(b.total().tally);
  });
}

}  // namespace

Encounter Entrant::total() const {
  Encounter sum;
  for (const Encounter& meeting : against) {
    sum.tally += meeting.tally;
    sum.forfeits += meeting.forfeits;
  }
  return sum;
}

Tournament play_tournament(int players, std::int64_t games, const PlayMatch& play,
                           const Limits& limits) {
  Tournament result;
  std::vector<Entrant>& standings = result.standings;
  for (int player = 0; player < players; ++player) {
    standings.push_back({player, std::vector<Encounter>(players)});
  }
  for (Entrant& a : standings) {
    for (Entrant& b : standings) {
      const bool both_play = a.status == Status::Playing && b.status == Status::Playing;
      if (a.player >= b.player || !both_play || limits.cancelled()) continue;
      try {
        const MatchResult played = play(a.player, b.player);
        enter_match(a, b, played);
        if (only_repeats(played)) ++result.repeating_matches;
      } catch (const CannotPlay& error) {
        enter_failure(error.side == 0 ? a : b, error.side == 0 ? b : a, error, games);
      }
    }
  }
  forfeit_withdrawn(standings, games);
  rank_by_rating(standings);
  return result;
}

}  // namespace ttt
