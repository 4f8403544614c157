// The rules of a match between friends: moves, take-backs, resignation, rematches and the score.
// The server applies them to its games, and the page to those that are played by links.
#pragma once

#include <string>
#include <vector>

#include "base/marks.hpp"

namespace ttt {

// What one seat asks for.
struct MatchRequest {
  enum class Kind : std::uint8_t { Join, Move, Resign, Takeback, Rematch, Decline, Name };

  Kind kind = Kind::Move;
  std::string text{};   // The move; the game of a rematch, if it names one; or the name.
  std::size_t ply = 0;  // The number of moves before this move.
  std::optional<std::uint64_t> revision{};  // The one that its sender saw.

  bool operator==(const MatchRequest&) const = default;
};

struct FriendMatch {
  // Only games whose marks move or vanish can get so far.
  static constexpr std::size_t max_moves = 1000;

  Game game{};
  BySide<std::optional<std::string>> names{};  // None for a free seat.
  std::optional<Mark> resigned{};

  // Who waits for the other to agree: to a rematch of `next_game`, or else to a take-back.
  std::optional<Mark> asking{};
  std::string next_game{};  // During play, a rematch gives up this game for another.

  // The results of its earlier games.
  BySide<int> earlier_wins{};
  int earlier_draws = 0;

  // It rises with each move, take-back, resignation and rematch.
  std::uint64_t revision = 0;
  std::vector<std::string> steps{};  // What raised it the last few times, to know a repeat by.

  // By links nobody is there to agree, so a request takes effect at once. In return, only whoever
  // has the link may resign or start a rematch, and only a move with no answer can be taken back.
  // Another game that is chosen during play waits for the rematch.
  bool by_links = false;

  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] int game_number() const;  // From 0.

  // With this game's result.
  [[nodiscard]] int wins(Mark side) const;
  [[nodiscard]] int draws() const;

  // Sets the earlier results from a score that counts this game.
  void set_score(BySide<int> all_wins, int all_draws);

  // The side to move, or after the end the one that did not end it.
  [[nodiscard]] Mark turn() const;

  [[nodiscard]] bool is_rematch_asked() const {
    return asking && (outcome() || !next_game.empty());
  }

  // Why `side` cannot ask for that now; empty if it can.
  [[nodiscard]] std::string objection(Mark side, const MatchRequest& request) const;

  // Returns false for a repeat of what was done, which changes nothing. Throws IllegalMove or
  // InvalidInput, and then changes nothing either.
  bool apply(Mark side, const MatchRequest& request);

 private:
  [[nodiscard]] std::string objection_to_rematch(Mark side, const MatchRequest& request) const;
  [[nodiscard]] bool is_repeat(Mark side, const MatchRequest& request) const;
  [[nodiscard]] std::string step_of(Mark side, const MatchRequest& request) const;
  void play(const MatchRequest& request);
  bool take_back(Mark side);
  bool rematch(Mark side, const std::string& name);
};

}  // namespace ttt
