#include "rules/facts.hpp"

#include <algorithm>

namespace ttt {

const WinningMove* Facts::blocked() const {
  for (const WinningMove& win : faced().wins) {
    if (win.move.to() == move.to() && !wins()) return &win;
  }
  return nullptr;
}

std::vector<Line> Facts::blocked_threes() const {
  if (outcome) return {};
  std::vector<Line> threes = faced().open_threes;
  const std::vector<Line>& still = left().open_threes;
  std::erase_if(threes,
                [&](const Line& three) { return std::count(still.begin(), still.end(), three); });
  return threes;
}

std::span<const WinningMove> Facts::threats() const {
  if (misses_win() || !left().wins.empty()) return {};
  return after[mover].wins;
}

std::span<const Move> Facts::threatened_forks() const {
  if (misses_win() || !left().wins.empty() || !left().forks.empty()) return {};
  return after[mover].forks;
}

std::vector<Line> Facts::new_threes() const {
  if (threats().empty() && threatened_forks().empty()) return {};
  std::vector<Line> threes = after[mover].open_threes;
  std::erase_if(threes, [this](const Line& three) {
    return std::count(three.begin(), three.end(), move.to()) == 0;
  });
  return threes;
}

bool Facts::is_open_four() const {
  if (!five_in_a_row) return false;
  for (const WinningMove& first : threats()) {
    for (const WinningMove& second : threats()) {
      if (std::equal(first.line.begin() + 1, first.line.end(), second.line.begin()) &&
          first.move.to() == first.line.front() && second.move.to() == second.line.back()) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace ttt
