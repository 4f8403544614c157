// Lines that cannot matter.
//
// If one of the attacker's lines holds all the empty cells of another, it cannot be finished before
// the other, and a mark that spoils the other spoils it too. So the game is the same without it.
// That leaves more cells dominated, and fewer lines to pair.
#pragma once

#include "search/proof/field.hpp"

namespace ttt {

// Only lines of one run can nest, and those follow each other.
template <class Cells>
void drop_nested_lines(ProofField<Cells>& field) {
  const auto holds = [&](const LiveLine<Cells>& outer, const LiveLine<Cells>& inner) {
    return outer.cells.contains(inner.cells & field.empty);
  };
  LiveLines<Cells>& lines = field.attack;
  std::size_t kept = 0;
  for (const LiveLine<Cells>& line : lines) {
    if (kept > 0 && holds(line, lines[kept - 1])) continue;
    while (kept > 0 && holds(lines[kept - 1], line)) --kept;
    lines[kept++] = line;
  }
  lines.resize(kept);
}

}  // namespace ttt
