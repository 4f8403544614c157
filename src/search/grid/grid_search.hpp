// The search for grids larger than 3x3: proofs where they can be had, and estimates elsewhere.
#pragma once

#include <memory>

#include "rules/grid.hpp"
#include "search/budget.hpp"
#include "search/rating.hpp"

namespace ttt {

class AlphaBeta;

class GridSearch {
 public:
  using History = std::span<const Grid::Position>;

  static constexpr bool exact = false;

  explicit GridSearch(const Grid& grid) : grid_(&grid) {}

  std::vector<Rating> rate(History history, Budget& budget) const;
  std::vector<Move> rank(History history, Budget& budget, Random& random);
  std::vector<Rating> measure(History history, int plies, Budget& budget) const;
  Proof solve(History history, Budget& budget, std::size_t memory) const;

 private:
  const Grid* grid_;
  std::shared_ptr<AlphaBeta> player_;  // Made for the first move, and kept for its table.
};

}  // namespace ttt
