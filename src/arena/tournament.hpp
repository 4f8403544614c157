// All against all.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

// One player's games against one other.
struct Encounter {
  Tally tally{};
  std::int64_t forfeits = 0;
};

struct Entrant {
  enum class Status : std::uint8_t {
    Playing,
    Withdrawn,  // It never gave a legal move, so it forfeits every game.
    LeftOut     // We could not ask it, so none of its games count, for it or for others.
  };

  int player = 0;                  // Its place in the list of those entered.
  std::vector<Encounter> against;  // For each place in that list.
  Status status = Status::Playing;
  std::string trouble{};        // Why it was left out, or else why it first forfeited.
  std::optional<double> elo{};  // If it has any games. The mean is 0.

  [[nodiscard]] Encounter total() const;
};

struct Tournament {
  std::vector<Entrant> standings;  // Best first.
  int repeating_matches = 0;       // Those that played the same games over and over.
};

// Plays a match of `games` games between two of the players, as match() does.
using PlayMatch = std::function<MatchResult(int a, int b)>;

// Cancelling gives the results so far.
Tournament play_tournament(int players, std::int64_t games, const PlayMatch& play,
                           const Limits& limits = {});

}  // namespace ttt
