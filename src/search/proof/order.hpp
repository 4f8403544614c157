// The order in which the prover tries moves. It changes no answer, but the time a hundredfold.
#pragma once

#include <algorithm>

#include "search/proof/field.hpp"

namespace ttt {

template <class Cells>
class MoveOrder {
 public:
  // A cell weighs as much as the lines through it, and a line the more, the fewer cells it needs.
  explicit MoveOrder(const ProofField<Cells>& field) {
    const auto add = [&](const LiveLine<Cells>& line, const ByNeed& by_need, unsigned times) {
      const unsigned weight = times * by_need[std::min<std::size_t>(line.need, by_need.size() - 1)];
      (line.cells & field.empty).for_each([&](int cell) { weights_[cell] += weight; });
    };
    const bool is_blocking = field.defence.empty() && !field.attacker_moves;
    const ByNeed& by_need = is_blocking ? for_blocking : for_racing;
    for (const auto& line : field.attack) add(line, by_need, 5);
    for (const auto& line : field.defence) add(line, by_need, field.attacker_moves ? 1 : 10);
    if (is_blocking) weigh_runs(field);
  }

  [[nodiscard]] int best_of(const Cells& cells) const {
    int best = cells.first();
    cells.for_each([&](int cell) { best = weights_[cell] > weights_[best] ? cell : best; });
    return best;
  }

 private:
  using ByNeed = std::array<unsigned, 8>;

  // Chosen by node counts. A defender without lines heads for a pairing, in which a long line needs
  // a pair as a short one does: powers of 1.6, from 8,7,5. Otherwise it is threats
  // that count, the mover's most of all: powers of 3.5, from 8,4,4.
  static constexpr ByNeed for_blocking = {0, 1678, 1049, 655, 410, 256, 160, 100};
  static constexpr ByNeed for_racing = {0, 7353, 2101, 600, 172, 49, 14, 4};

  // Likewise, from 8,8,5, 8,7,5 and 9,6,5.
  static constexpr unsigned for_a_run = 7680;

  // Lines that overlap along one row, column or diagonal are a run, and need a pair among the cells
  // that they share. A mark there saves that pair, which is hard to place among few cells.
  void weigh_runs(const ProofField<Cells>& field) {
    const auto end = field.attack.end();
    for (auto line = field.attack.begin(); line != end;) {
      Cells shared = line->cells & field.empty;
      for (++line; line != end && has_several(line->cells & (line - 1)->cells); ++line) {
        shared &= line->cells;
      }
      const unsigned weight = for_a_run / std::max(shared.count(), 2);
      shared.for_each([&](int cell) { weights_[cell] += weight; });
    }
  }

  std::array<unsigned, Cells::capacity> weights_{};
};

}  // namespace ttt
