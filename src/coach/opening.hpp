// The first moves on a 3x3 board, where what matters is the kind of cell.
#pragma once

#include <cstdint>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

struct Rating;

enum class CellKind : std::uint8_t { Centre, Corner, Side, Rim };

// What holds for every empty cell of a kind in one position. It is read off the exact values, so
// the coach has no rule of thumb that could be wrong.
struct OpeningRules {
  bool on_wheel = false;
  std::vector<CellKind> right{};   // Each of their cells keeps the position's value.
  std::vector<CellKind> losing{};  // Each of their cells loses.

  [[nodiscard]] CellKind kind_of(int cell) const;
};

// Whether this is a 3x3 game of X against O, in which the mover has one mark at most.
bool is_opening(const Game& game);

// `ratings` are those of all moves, best first.
OpeningRules opening_rules(const std::vector<Rating>& ratings, bool on_wheel);

}  // namespace ttt
