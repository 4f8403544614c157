// A grid position as the prover sees it: the lines that each side could still make.
#pragma once

#include <vector>

#include "rules/bits.hpp"

namespace ttt {

template <class Cells>
struct LiveLine {
  Cells cells;   // All of them, those already held too.
  int need = 0;  // How many are still empty.
};

template <class Cells>
using LiveLines = std::vector<LiveLine<Cells>>;

// The attacker wants to win; for the defender a draw is enough.
template <class Cells>
struct ProofField {
  Cells empty;
  LiveLines<Cells> attack;
  LiveLines<Cells> defence;
  bool attacker_moves = true;

  [[nodiscard]] const LiveLines<Cells>& own() const { return attacker_moves ? attack : defence; }
  [[nodiscard]] const LiveLines<Cells>& others() const { return attacker_moves ? defence : attack; }

  // A run is a row, column or diagonal's lines, as far as each could share a pair with the last.
  [[nodiscard]] bool continues_a_run(std::size_t line) const {
    return line > 0 && (attack[line].cells & attack[line - 1].cells & empty).without_first().any();
  }

  // The empty cells that would complete one of `lines`.
  [[nodiscard]] Cells last_cells(const LiveLines<Cells>& lines) const {
    Cells cells;
    for (const auto& line : lines) {
      if (line.need == 1) cells |= line.cells;
    }
    return cells & empty;
  }

  // `zone`, with enough more that each of `lines` has `least` empty cells in it, or all that it
  // has.
  [[nodiscard]] Cells guarded(Cells zone, const LiveLines<Cells>& lines, int least) const {
    for (const auto& line : lines) {
      Cells inside = line.cells & empty & zone;
      Cells outside = (line.cells & empty) - zone;
      for (int held = 0; held < least && outside.any(); ++held) {
        Cells& source = inside.any() ? inside : outside;
        zone.add(source.first());
        source.remove(source.first());
      }
    }
    return zone;
  }

  // Writes into `next`, whose vectors keep their room, so that a node allocates nothing.
  void play(int cell, ProofField& next) const {
    next.empty = empty - Cells::of(cell);
    next.attacker_moves = !attacker_moves;
    LiveLines<Cells>& advanced = attacker_moves ? next.attack : next.defence;
    LiveLines<Cells>& spoiled = attacker_moves ? next.defence : next.attack;
    advanced = own();
    for (auto& line : advanced) line.need -= line.cells.has(cell) ? 1 : 0;
    spoiled = others();
    std::erase_if(spoiled, [cell](const auto& line) { return line.cells.has(cell); });
  }
};

template <class Cells>
Cells covered_by(const LiveLines<Cells>& lines) {
  Cells cells;
  for (const auto& line : lines) cells |= line.cells;
  return cells;
}

}  // namespace ttt
