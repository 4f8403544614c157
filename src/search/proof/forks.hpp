// Forks, in a position where nobody can win at once.
//
// Two lines that each need two cells, and share one, are a fork: a move in the shared cell makes
// two threats, and only one can be blocked. So a side that has a fork on its turn wins. On the
// other side's turn, every move loses that neither spoils the fork nor makes a threat of its own.
#pragma once

#include "search/proof/field.hpp"

namespace ttt {

template <class Cells>
struct Forks {
  Forks(const LiveLines<Cells>& lines, const Cells& empty) : spoilers(empty) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      if (line->need != 2) continue;
      const Cells open = line->cells & empty;
      if ((open & threats).any()) {
        for (auto earlier = lines.begin(); earlier != line; ++earlier) {
          if (earlier->need == 2) add(open, earlier->cells & empty);
        }
      }
      threats |= open;
    }
  }

  Cells threats;   // The moves that threaten to win.
  Cells moves;     // The moves that fork.
  Cells cells;     // All that the forks need.
  Cells spoilers;  // The opponent's moves that leave no fork.

 private:
  void add(const Cells& a, const Cells& b) {
    if (a == b || !(a & b).any()) return;
    moves |= a & b;
    cells |= a | b;
    spoilers &= a | b;
  }
};

}  // namespace ttt
