// All against all.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

// How one player did.
struct Standing {
  int player = 0;              // Its place in the list of those entered.
  std::vector<Tally> against;  // For each place in that list.
  std::int64_t forfeits = 0;
  std::string first_forfeit{};
  bool withdrew = false;  // It could not play at all.
  double elo = 0;         // The players' mean is 0.

  [[nodiscard]] Tally total() const;
};

struct Tournament {
  std::vector<Standing> standings;  // Best first.
  int repeating_matches = 0;        // Those that played the same games over and over.
};

// Plays a match between two of the players, as match() does.
using PlayMatch = std::function<MatchResult(int a, int b)>;

// A player that cannot play a match at all forfeits its `games` games. If it has played none
// before, it forfeits the later matches too, without being started. Cancelling gives the results so
// far.
Tournament play_tournament(int players, std::int64_t games, const PlayMatch& play,
                           const Limits& limits = {});

}  // namespace ttt
