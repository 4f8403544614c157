#include "rules/facts.hpp"

#include "base/contains.hpp"

namespace ttt {
namespace {

std::vector<Line> without(std::vector<Line> lines, const std::vector<Line>& others) {
  for (const Line& line : others) std::erase(lines, line);
  return lines;
}

}  // namespace

bool Prospects::wins_on(int cell) const {
  return std::any_of(wins.begin(), wins.end(),
                     [cell](const WinningMove& win) { return win.move.to() == cell; });
}

const WinningMove* Facts::blocked() const {
  for (const WinningMove& win : faced().wins) {
    if (contains(win.line, move.to()) && !left().wins_on(win.move.to()) && !wins()) return &win;
  }
  return nullptr;
}

std::vector<Line> Facts::blocked_threes() const {
  if (outcome) return {};
  return without(faced().open_threes, left().open_threes);
}

std::vector<Line> Facts::blocked_twos() const {
  if (outcome) return {};
  return without(faced().open_twos, left().open_twos);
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
  return without(after[mover].open_threes, before[mover].open_threes);
}

std::vector<Line> Facts::new_twos() const {
  if (misses_win() || !left().wins.empty() || !left().forks.empty()) return {};
  return without(after[mover].open_twos, before[mover].open_twos);
}

}  // namespace ttt
