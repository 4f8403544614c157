// Finished games, counted into a MatchResult.
#pragma once

#include <unordered_set>

#include "tictactoe/arena.hpp"

namespace ttt {

Tally& operator+=(Tally& total, const Tally& part);

class MatchTally {
 public:
  // `starter` is the side that A has in the even games.
  MatchTally(Mark starter, const MatchOptions& options);

  // Where games come in pairs, all must be added to one scoreboard, in order.
  void add(const MatchGame& played);

  // Adds the games that another thread has counted.
  void merge(const MatchTally& part);

  [[nodiscard]] bool counts_pairs() const { return counts_pairs_; }
  [[nodiscard]] const MatchResult& result() const { return result_; }

 private:
  void add_forfeits(int side, std::int64_t count, std::int64_t first, const std::string& cause);
  void add_fingerprint(std::uint64_t fingerprint);

  Mark starter_;
  bool counts_pairs_;
  MatchResult result_;
  int last_half_points_ = 0;
  std::array<std::int64_t, 2> first_forfeit_{INT64_MAX, INT64_MAX};  // A's game, then B's.
  std::unordered_set<std::uint64_t> fingerprints_;
};

}  // namespace ttt
