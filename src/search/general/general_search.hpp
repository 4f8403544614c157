// One search for every game with options or with pieces: proofs where they can be had, and
// estimates elsewhere. It asks the rules what wins, through board.hpp.
#pragma once

#include <memory>

#include "rules/history.hpp"
#include "search/budget.hpp"
#include "search/rating.hpp"

namespace ttt {

template <class Position>
class GameJudge;

template <Rules R>
class GeneralSearch {
 public:
  static constexpr bool exact = false;

  explicit GeneralSearch(const R& rules);

  std::vector<Rating> rate(const History<R>& history, Budget& budget) const;
  std::vector<Move> rank(const History<R>& history, Budget& budget, Random& random);
  std::vector<Rating> measure(const History<R>& history, int plies, Budget& budget) const;
  Proof solve(const History<R>& history, Budget& budget, std::size_t memory) const;

 private:
  struct Shared;

  [[nodiscard]] std::unique_ptr<GameJudge<typename R::Position>> make_judge(
      std::size_t memory) const;

  const R* rules_;
  std::shared_ptr<Shared> shared_;
  // Kept between moves, so that a win that was proven once need not be found again.
  std::shared_ptr<GameJudge<typename R::Position>> judge_;
};

}  // namespace ttt
