// Which moves have lately refuted others. They are likely to do so again, so they are tried early.
#pragma once

#include <span>

#include "rules/grid.hpp"
#include "search/grid/tuning.hpp"

namespace ttt {

class Cutoffs {
 public:
  // A node of the search. Its last move may be -1, for none.
  struct Where {
    Mark mover;
    int height;  // Plies from the root.
    int last_cell;
  };

  explicit Cutoffs(const Tuning& tuning) : tuning_(tuning) {
    killers_.fill(none);
    for (const Mark side : both_marks) counters_[side].fill(none);
  }

  // What to add to the move's policy.
  [[nodiscard]] int bonus(Where where, int cell) const {
    return history_[where.mover][cell] + (cell == killers_[where.height] ? tuning_.killer : 0) +
           (cell == counters_[where.mover][where.last_cell + 1] ? tuning_.counter : 0);
  }

  // The last of the cells caused a cut-off, and those before it did not. A forced answer is good
  // only against that one threat.
  void note(Where where, std::span<const std::int16_t> tried, int depth, bool forced) {
    counters_[where.mover][where.last_cell + 1] = tried.back();
    if (forced) return;
    killers_[where.height] = tried.back();
    for (const std::int16_t cell : tried) {
      const int goal = cell == tried.back() ? tuning_.history_limit : -tuning_.history_limit;
      int& record = history_[where.mover][cell];
      record += (goal - record) * std::min(depth, 8 * Tuning::ply) / (32 * Tuning::ply);
    }
  }

 private:
  static constexpr std::int16_t none = -1;

  Tuning tuning_;
  BySide<std::array<int, max_cells>> history_{};
  std::array<std::int16_t, max_cells + 1> killers_{};
  BySide<std::array<std::int16_t, max_cells + 1>> counters_{};
};

}  // namespace ttt
