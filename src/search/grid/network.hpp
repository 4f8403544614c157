// The learnt evaluation of grids, in integers. weights.hpp describes the network.
#pragma once

#include "search/grid/pattern_board.hpp"
#include "search/grid/weights.hpp"

namespace ttt {
namespace net {

// X's features, then O's. They fill two cache lines.
struct alignas(64) Row {
  std::array<std::int16_t, features> at{};
};

// The loops that take the time, compiled for one kind of processor. All give the same integers.
struct Loops {
  // Makes the changes in the cells' sums, and works out the new total of their features.
  void (*apply)(const Row* pattern_rows, const PatternChange* changes, int count, Row* sums,
                const Row* old_total, Row* total);
  void (*take_back)(const Row* pattern_rows, const PatternChange* changes, int count, Row* sums);
  // For each i, the product of `weights` with the features of rows[indexes[i]].
  void (*multiply)(const Row* weights, const Row* rows, const std::int16_t* indexes, int count,
                   int* products);
  // The product of `total` with each unit's row.
  void (*feed_units)(const Row* total, const Row* rows, int* products);
};

const Loops& plain_loops();    // In WebAssembly they use its SIMD.
const Loops& fastest_loops();  // AVX2, if this machine has it.

}  // namespace net

// The weights, laid out for speed.
class GridNetwork {
 public:
  explicit GridNetwork(const net::Weights& weights, const net::Loops& loops = net::fastest_loops());

  // The one with the learnt weights, which is built on first use.
  static const GridNetwork& learnt();

 private:
  friend class GridEvaluator;

  static constexpr int span = (2 * max_side) - 1;  // Steps go from 1 - max_side to max_side - 1.

  BySide<std::array<net::Row, 2>> policy_rows_;
  BySide<std::array<net::Row, net::units>> unit_rows_;  // By the side to move.
  std::vector<net::Row> pattern_rows_;                  // By X's pattern, then O's.
  net::Loops loops_;
  std::array<std::array<std::int8_t, span * span>, 2> by_step_{};
  net::Weights weights_;
};

// Cells with the log odds that each is the best move, up to a constant.
// NOLINTNEXTLINE(*-member-init): only the first `count` are read.
struct MoveOdds {
  int count = 0;
  std::array<std::int16_t, max_cells> cells;
  std::array<int, max_cells> scores;
};

// The network's first layer for one board, kept up move by move.
class GridEvaluator {
 public:
  static constexpr int no_cell = -1;
  static constexpr int highest_value = 8 * net::score_scale;

  GridEvaluator(const GridNetwork& network, Shape shape);

  void reset(const PatternBoard& board);
  void apply(std::span<const PatternChange> changes);
  void take_back(std::span<const PatternChange> changes);

  // The log odds of the mover's score, if it faces no threat and has no win by fours.
  [[nodiscard]] int value(Mark mover) const;

  // `recent` is the last move and the one before it.
  void policy(Mark mover, bool faces_fork, std::array<int, 2> recent, const Grid::Cells& cells,
              MoveOdds& policy) const;

 private:
  const GridNetwork* network_;
  std::vector<net::Row> sums_;    // For each cell, before the ReLU.
  std::vector<net::Row> totals_;  // Of all cells' features, after each move since reset().
  int moves_ = 0;
  std::vector<int> spots_;  // Each cell's number on a board as wide as GridNetwork::span.
};

}  // namespace ttt
