// The search for the small games, which only looks things up.
#pragma once

#include <memory>
#include <mutex>

#include "rules/history.hpp"
#include "search/budget.hpp"
#include "search/small/table.hpp"

namespace ttt {

// Copies share one table, which is built when the first of them needs it.
template <SmallRules R>
class SmallSearch {
 public:
  using Position = typename R::Position;

  static constexpr bool exact = true;

  explicit SmallSearch(const R& rules) : rules_(&rules) {}

  std::vector<Rating> rate(const History<R>& history, Budget& budget) {
    choose_table(history.back());
    std::vector<Rating> ratings;
    for (const Move move : legal_moves(*rules_, history.back())) {
      budget.spend();
      const Position after = played(*rules_, history.back(), move);
      if (history.is_third_occurrence(after)) {
        ratings.push_back({move, proven(Value::Draw)});
      } else {
        ratings.push_back({move, worth_of_reaching(after), best_line(after), node(after).trap});
      }
    }
    sort_best_first(ratings);
    return ratings;
  }

  std::vector<Move> rank(const History<R>& history, Budget& budget, Random& /*random*/) {
    return moves_of(rate(history, budget));
  }

  Proof solve(const History<R>& history, Budget& budget, std::size_t /*memory*/) {
    const Rating best = rate(history, budget).front();
    return {best.evaluation.value, best.move};
  }

 private:
  static constexpr std::size_t line_length = 4;

  struct Shared {
    std::once_flag built;
    std::shared_ptr<const Table<R>> table;
  };

  // A position that was set up may be one that no game leads to.
  void choose_table(const Position& position) {
    std::call_once(shared_->built, [&] {
      shared_->table = std::make_shared<Table<R>>(*rules_, rules_->start(Mark::X));
    });
    if (table_ && table_->has(*rules_, position)) return;
    table_ = shared_->table;
    if (!table_->has(*rules_, position)) table_ = std::make_shared<Table<R>>(*rules_, position);
  }

  [[nodiscard]] const Graph::Node& node(const Position& position) const {
    return table_->find(*rules_, position);
  }

  Evaluation worth_of_reaching(const Position& after) {
    const Graph::Node& found = node(after);
    return proven(flipped(found.value), found.plies + 1);
  }

  // Of equal moves it shows the one that looks most natural, such as a block in a lost position.
  std::vector<Move> best_line(Position position) {
    std::vector<Move> line;
    while (!position.outcome && line.size() < line_length) {
      Rating best{Move(), proven(Value::Loss, 0)};
      for (const MoveList& moves :
           {habitual_moves(*rules_, position), legal_moves(*rules_, position)}) {
        for (const Move move : moves) {
          const Evaluation worth = worth_of_reaching(played(*rules_, position, move));
          if (is_better(worth, best.evaluation)) best = {move, worth};
        }
      }
      line.push_back(best.move);
      rules_->advance(position, best.move);
    }
    return line;
  }

  const R* rules_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::shared_ptr<const Table<R>> table_;
};

}  // namespace ttt
