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
    if (field.defence.empty() && !field.attacker_moves) {
      weigh_lines(field.attack, field.empty, for_blocking, 1);
      weigh_runs(field);
      weigh_crowding(field);
    } else {
      weigh_lines(field.attack, field.empty, for_racing, 5);
      weigh_lines(field.defence, field.empty, for_racing, field.attacker_moves ? 1 : 10);
    }
  }

  [[nodiscard]] int best_of(const Cells& cells) const {
    int best = cells.first();
    cells.for_each([&](int cell) { best = weights_[cell] > weights_[best] ? cell : best; });
    return best;
  }

 private:
  using ByNeed = std::array<unsigned, 8>;

  // A defender without lines heads for a pairing, in which a long line needs a pair as a short one
  // does. Its weights were tuned on the node counts of 9,8,5 and 8,8,5. Otherwise it is threats
  // that count, the mover's most of all: powers of 3.5, from 8,4,4.
  static constexpr ByNeed for_blocking = {0, 1050, 583, 324, 180, 100, 56, 31};
  static constexpr unsigned for_a_run = 1200;
  static constexpr ByNeed for_crowding = {0, 384, 137, 65, 35, 20, 12, 7};
  static constexpr unsigned for_itself = 100;
  static constexpr ByNeed for_racing = {0, 7353, 2101, 600, 172, 49, 14, 4};

  static unsigned weight_of(const LiveLine<Cells>& line, const ByNeed& by_need) {
    return by_need[std::min<std::size_t>(line.need, by_need.size() - 1)];
  }

  void add(const Cells& cells, unsigned weight) {
    cells.for_each([&](int cell) { weights_[cell] += weight; });
  }

  void weigh_lines(const LiveLines<Cells>& lines, const Cells& empty, const ByNeed& by_need,
                   unsigned times) {
    for (const auto& line : lines) add(line.cells & empty, times * weight_of(line, by_need));
  }

  // A run needs a pair among the cells that its lines share. A mark there saves that pair, which is
  // hard to place among few cells.
  void weigh_runs(const ProofField<Cells>& field) {
    for (std::size_t i = 0; i < field.attack.size();) {
      Cells shared = field.attack[i].cells & field.empty;
      for (++i; i < field.attack.size() && field.continues_a_run(i); ++i) {
        shared &= field.attack[i].cells;
      }
      add(shared, for_a_run / std::max(shared.count(), 2));
    }
  }

  // A line is the harder to pair, the more the other lines want its cells.
  void weigh_crowding(const ProofField<Cells>& field) {
    const auto wanted = weights_;
    field.empty.for_each([&](int cell) { weights_[cell] *= for_itself; });
    for (const auto& line : field.attack) {
      const Cells open = line.cells & field.empty;
      unsigned crowding = 0;
      open.for_each([&](int cell) { crowding += wanted[cell]; });
      add(open, crowding * weight_of(line, for_crowding));
    }
  }

  std::array<unsigned, Cells::capacity> weights_{};
};

}  // namespace ttt
