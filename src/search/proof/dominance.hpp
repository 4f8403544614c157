// Cells that need not be tried.
//
// Cell b dominates cell a if every live line through a, of either side, holds b too. Then b is at
// least as good a move as a, for both sides: take b, and go on as if the two had changed places.
// Any line that a would have finished or spoiled, b finishes or spoils as soon.
//
// A cell on no live line is no better than a pass, and an extra mark never hurts its owner.
#pragma once

#include <optional>

#include "search/proof/field.hpp"

namespace ttt {

template <class Cells>
class Dominance {
 public:
  void analyse(const ProofField<Cells>& field) {
    defended_ = covered_by(field.defence);
    live_ = (covered_by(field.attack) | defended_) & field.empty;
    live_.for_each([this](int cell) { dominators_[cell] = live_ - Cells::of(cell); });
    for (const auto* lines : {&field.attack, &field.defence}) {
      for (const auto& line : *lines) {
        (line.cells & live_).for_each([&](int cell) { dominators_[cell] &= line.cells; });
      }
    }
  }

  // The empty cells that lie on a live line.
  [[nodiscard]] const Cells& live() const { return live_; }

  [[nodiscard]] const Cells& dominators(int cell) const { return dominators_[cell]; }

  // Enough cells that each live one is among them, or dominated by one of them.
  [[nodiscard]] Cells worth_trying() const {
    Cells kept = live_;
    live_.for_each([&](int cell) {
      if ((dominators_[cell] & kept).any()) kept.remove(cell);
    });
    return kept;
  }

  // Pairs of cells that dominate each other and lie on none of the defender's lines. The defender
  // can answer one with the other, which spoils every line through both and costs no time. So the
  // position has the same value without those cells and lines.
  [[nodiscard]] Cells twins() const {
    Cells twins;
    (live_ - defended_).for_each([&](int a) {
      (dominators_[a] - defended_).for_each([&](int b) {
        const Cells pair = Cells::of(a) | Cells::of(b);
        if (dominators_[b].has(a) && !(twins & pair).any()) twins |= pair;
      });
    });
    return twins;
  }

  // A threat that dominates its own block. The attacker loses nothing by making it at
  // once: the block is then on no live line, and the defender could have paired the two anyway.
  [[nodiscard]] std::optional<int> free_threat(const ProofField<Cells>& field) const {
    for (const auto& line : field.attack) {
      if (line.need != 2) continue;
      Cells open = line.cells & field.empty;
      const int a = open.take_first();
      const int b = open.first();
      if (dominators_[b].has(a)) return a;
      if (dominators_[a].has(b)) return b;
    }
    return std::nullopt;
  }

 private:
  Cells defended_;
  Cells live_;
  std::array<Cells, Cells::capacity> dominators_;
};

}  // namespace ttt
