#include "arena/match_tally.hpp"

#include "arena/statistics.hpp"

namespace ttt {
namespace {

// The FNV-1a hash of the moves.
std::uint64_t fingerprint_of(const Game& game) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const Move move : game.moves()) {
    for (const int part : {move.from() + 1, int{move.piece()}, move.to()}) {
      hash = (hash ^ static_cast<std::uint64_t>(part)) * 0x100000001B3U;
    }
  }
  return hash;
}

}  // namespace

Tally& operator+=(Tally& total, const Tally& part) {
  total.wins += part.wins;
  total.draws += part.draws;
  total.losses += part.losses;
  return total;
}

MatchTally::MatchTally(Mark starter, const MatchOptions& options)
    : starter_(starter), counts_pairs_(!options.openings.empty() || options.sprt) {
  result_.openings = std::ssize(options.openings);
}

void MatchTally::add(const MatchGame& played) {
  const bool a_started = played.index % 2 == 0;
  const Outcome outcome = played.game.outcome().value_or(win_for(other(played.game.to_move())));
  const int won = outcome == win_for(a_started ? starter_ : other(starter_)) ? 1 : 0;
  const int drawn = outcome == Outcome::Draw ? 1 : 0;
  (a_started ? result_.as_first : result_.as_second) += {won, drawn, 1 - won - drawn};

  const int half_points = (2 * won) + drawn;
  if (counts_pairs_ && !a_started) ++result_.pairs[last_half_points_ + half_points];
  last_half_points_ = half_points;

  if (!played.forfeit.empty()) add_forfeits(won, 1, played.index, played.forfeit);
  if (result_.distinct < most_distinct) add_fingerprint(fingerprint_of(played.game));
}

void MatchTally::merge(const MatchTally& part) {
  result_.as_first += part.result_.as_first;
  result_.as_second += part.result_.as_second;
  add_forfeits(0, part.result_.forfeits_a, part.first_forfeit_[0], part.result_.first_forfeit_a);
  add_forfeits(1, part.result_.forfeits_b, part.first_forfeit_[1], part.result_.first_forfeit_b);
  for (const std::uint64_t fingerprint : part.fingerprints_) {
    if (result_.distinct < most_distinct) add_fingerprint(fingerprint);
  }
}

void MatchTally::add_forfeits(int side, std::int64_t count, std::int64_t first,
                              const std::string& cause) {
  (side == 0 ? result_.forfeits_a : result_.forfeits_b) += count;
  if (first >= first_forfeit_[side]) return;
  first_forfeit_[side] = first;
  (side == 0 ? result_.first_forfeit_a : result_.first_forfeit_b) = cause;
}

void MatchTally::add_fingerprint(std::uint64_t fingerprint) {
  fingerprints_.insert(fingerprint);
  result_.distinct = std::ssize(fingerprints_);
}

}  // namespace ttt
