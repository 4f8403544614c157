// What the searches of the grid are checked against, and positions to check them in.
#pragma once

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "rules/grid.hpp"
#include "search/cache.hpp"
#include "support.hpp"

namespace ttt {

// Minimax on the grid's rules, which the conformance tests compare with the naive ones.
// It stops at a win, and knows nothing else.
class Minimax {
 public:
  explicit Minimax(const Grid& grid) : grid_(&grid) {}

  bool wins(Mark side, const Grid::Position& position, int plies = 99) {
    if (position.outcome || plies == 0) return position.outcome == win_for(side);
    const bool attacking = position.to_move == side;
    const auto& own = position.marks[side].words;
    const auto& others = position.marks[other(side)].words;
    const Key key{own[0], own[1], others[0], others[1], (plies * 2) + (attacking ? 1U : 0U)};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const MoveList moves = legal_moves(*grid_, position);
    const bool gets_its_way = std::any_of(moves.begin(), moves.end(), [&](Move move) {
      return wins(side, played(*grid_, position, move), plies == 99 ? plies : plies - 1) ==
             attacking;
    });
    return known_[key] = gets_its_way == attacking;
  }

 private:
  using Key = std::array<std::uint64_t, 5>;
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return std::accumulate(key.begin(), key.end(), std::uint64_t{1}, hash_step);
    }
  };

  const Grid* grid_;
  std::unordered_map<Key, bool, Hash> known_;
};

// Random marks with `empty` cells left, and no line one move from complete.
inline Grid::Position quiet_position(const Grid& grid, int empty, Random& random) {
  Grid::Position position;
  for (int refused = 0; grid.empty_cells(position).count() > empty;) {
    const Grid::Position next =
        played(grid, position, random.pick(legal_moves(grid, position).span()));
    const bool threat =
        std::any_of(grid.windows().begin(), grid.windows().end(), [&](const Grid::Window& window) {
          return (window.cells - next.marks[position.to_move]).count() == 1 &&
                 !(window.cells & next.marks[next.to_move]).any();
        });
    if (!threat) position = next;
    if (threat && ++refused % 50 == 0) position = {};
  }
  return position;
}

}  // namespace ttt
