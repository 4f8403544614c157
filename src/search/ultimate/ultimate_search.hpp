// The search for ultimate: a tree search, and exact play in the endgame.
#pragma once

#include "search/ultimate/tree.hpp"

namespace ttt {

class UltimateSearch {
 public:
  using History = std::span<const Ultimate::Position>;

  static constexpr bool exact = false;

  explicit UltimateSearch(const Ultimate& rules) : rules_(&rules) {}

  std::vector<Rating> rate(History history, Budget& budget);
  std::vector<Move> rank(History history, Budget& budget, Random& random);
  std::vector<Rating> measure(History history, int plies, Budget& budget) const;
  Proof solve(History history, Budget& budget, std::size_t memory) const;

 private:
  Tree& tree_at(const Ultimate::Position& position, const Budget& budget);

  const Ultimate* rules_;
  std::optional<Tree> tree_;  // Made by the first search, and kept between moves.
};

}  // namespace ttt
