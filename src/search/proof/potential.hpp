// The Erdős–Selfridge potential: the sum of 2^-need over the attacker's lines.
//
// A finished line alone is worth 1. A defender who always takes the cell with the most potential
// removes at least as much as the attacker's next move adds. So if the potential is below 1 on the
// defender's turn, it stays there, and the attacker never finishes a line. The defender's own lines
// can only end the game sooner in its favour, so this holds in any position.
#pragma once

#include "search/proof/field.hpp"

namespace ttt {

template <class Cells>
class Potential {
 public:
  explicit Potential(const ProofField<Cells>& field) {
    for (const auto& line : field.attack) total_ += weight_of(line);
    if (total_ >= one) return;

    std::array<unsigned, Cells::capacity> weights{};
    unsigned most = 0;
    for (const auto& line : field.attack) {
      (line.cells & field.empty).for_each([&](int cell) {
        weights[cell] += weight_of(line);
        if (weights[cell] <= most) return;
        most = weights[cell];
        heaviest_ = cell;
      });
    }
    stops_attacker_ = total_ + (field.attacker_moves ? most : 0) < one;
  }

  [[nodiscard]] bool stops_attacker() const { return stops_attacker_; }

  // If so, the defender's move in the argument above.
  [[nodiscard]] int heaviest() const { return heaviest_; }

  // Whether a pairing is worth looking for. A higher bound saved no nodes in 8,4,4 or 8,7,5.
  [[nodiscard]] bool is_low() const { return total_ < 3 * one; }

 private:
  static constexpr std::uint64_t one = 1U << 20U;  // No line needs more than 20 cells.

  static unsigned weight_of(const LiveLine<Cells>& line) {
    return one >> static_cast<unsigned>(line.need);
  }

  std::uint64_t total_ = 0;
  int heaviest_ = -1;
  bool stops_attacker_ = false;
};

}  // namespace ttt
