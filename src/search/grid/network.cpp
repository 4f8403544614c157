#include "search/grid/network.hpp"

#include <cstdlib>

#include "search/grid/network_loops.hpp"

namespace ttt {
namespace net {
namespace {

#define TTT_PLAIN(name) void name
TTT_GRID_LOOPS(TTT_PLAIN, plain)

#ifdef __x86_64__
#define TTT_AVX2(name) [[gnu::target("avx2")]] void name
TTT_GRID_LOOPS(TTT_AVX2, avx2)
#endif

// A row whose weights are given with the mover's features first.
Row row_for(Mark mover, const std::int8_t* weights) {
  Row row;
  const int shift = mover == Mark::X ? 0 : side_features;
  for (int i = 0; i < features; ++i) row.at[(i + shift) % features] = std::int16_t{weights[i]};
  return row;
}

}  // namespace

const Weights learnt_weights = {
#include "search/grid/weights.inc"
};

const Loops& plain_loops() {
  static constexpr Loops loops{plain_apply, plain_take_back, plain_multiply, plain_feed_units};
  return loops;
}

const Loops& fastest_loops() {
#ifdef __x86_64__
  static constexpr Loops avx2{avx2_apply, avx2_take_back, avx2_multiply, avx2_feed_units};
  if (__builtin_cpu_supports("avx2")) return avx2;
#endif
  return plain_loops();
}

int distance_index(int down, int right) {
  const int longer = std::min(std::max(std::abs(down), std::abs(right)), farthest);
  const int shorter = std::min({std::abs(down), std::abs(right), farthest});
  return (longer * (longer + 1) / 2) + shorter;
}

}  // namespace net

GridNetwork::GridNetwork(const net::Weights& weights, const net::Loops& loops)
    : pattern_rows_(pattern::count * pattern::count), loops_(loops), weights_(weights) {
  using namespace net;
  const auto feature = [&](int own, int others, int i) {
    return static_cast<std::int16_t>(weights[own_rows + (own * side_features) + i] +
                                     weights[others_rows + (others * side_features) + i]);
  };
  for (int index = 0; index < std::ssize(pattern_rows_); ++index) {
    const int x = index / pattern::count;
    const int o = index % pattern::count;
    for (int i = 0; i < side_features; ++i) {
      pattern_rows_[index].at[i] = feature(x, o, i);
      pattern_rows_[index].at[side_features + i] = feature(o, x, i);
    }
  }
  for (const Mark mover : both_marks) {
    for (int unit = 0; unit < units; ++unit) {
      unit_rows_[mover][unit] = row_for(mover, &weights[unit_rows + (unit * net::features)]);
    }
    for (const int faces_fork : {0, 1}) {
      policy_rows_[mover][faces_fork] =
          row_for(mover, &weights[policy_rows + (faces_fork * net::features)]);
    }
  }
  for (int step = 0; step < span * span; ++step) {
    const int index = distance_index((step / span) - (span / 2), (step % span) - (span / 2));
    for (const int ago : {0, 1}) {
      by_step_[ago][step] = weights[distance_rows + (ago * distances) + index];
    }
  }
}

const GridNetwork& GridNetwork::learnt() {
  static const GridNetwork network(net::learnt_weights);
  return network;
}

GridEvaluator::GridEvaluator(const GridNetwork& network, Shape shape)
    : network_(&network), sums_(shape.cells()), totals_(shape.cells() + 1) {
  for (int cell = 0; cell < shape.cells(); ++cell) {
    spots_.push_back((cell / shape.columns * GridNetwork::span) + (cell % shape.columns));
  }
}

void GridEvaluator::reset(const PatternBoard& board) {
  moves_ = 0;
  net::Row& total = totals_[0] = {};
  for (int cell = 0; cell < std::ssize(sums_); ++cell) {
    net::Row& sum = sums_[cell] = {};
    for (const BySide<Pattern> line : board.patterns(cell)) {
      const net::Row& row = network_->pattern_rows_[net::row_index(line)];
      for (int i = 0; i < net::features; ++i) sum.at[i] += row.at[i];
    }
    for (int i = 0; i < net::features; ++i) total.at[i] += net::relu(sum.at[i]);
  }
}

void GridEvaluator::apply(std::span<const PatternChange> changes) {
  ++moves_;
  network_->loops_.apply(network_->pattern_rows_.data(), changes.data(),
                         static_cast<int>(changes.size()), sums_.data(), &totals_[moves_ - 1],
                         &totals_[moves_]);
}

void GridEvaluator::take_back(std::span<const PatternChange> changes) {
  --moves_;
  network_->loops_.take_back(network_->pattern_rows_.data(), changes.data(),
                             static_cast<int>(changes.size()), sums_.data());
}

int GridEvaluator::value(Mark mover) const {
  using namespace net;
  std::array<int, units> products;  // NOLINT(*-member-init): the next line fills it.
  network_->loops_.feed_units(&totals_[moves_], network_->unit_rows_[mover].data(),
                              products.data());
  constexpr int to_score = weight_scale * weight_scale * total_divisor / score_scale;
  int sum = 0;
  for (int unit = 0; unit < units; ++unit) {
    const int bias = network_->weights_[unit_biases + unit] * (score_scale / weight_scale);
    // The ceiling is never reached in play, and keeps the sum from overflowing.
    const int activation = std::clamp((products[unit] / to_score) + bias, 0, INT16_MAX);
    sum += activation * network_->weights_[value_row + unit];
  }
  return std::clamp(sum / weight_scale, -highest_value, highest_value);
}

void GridEvaluator::policy(Mark mover, bool faces_fork, std::array<int, 2> recent,
                           const Grid::Cells& cells, MoveOdds& policy) const {
  using namespace net;
  int count = 0;
  cells.for_each([&](int cell) { policy.cells[count++] = static_cast<std::int16_t>(cell); });
  policy.count = count;
  network_->loops_.multiply(&network_->policy_rows_[mover][faces_fork ? 1 : 0], sums_.data(),
                            policy.cells.data(), count, policy.scores.data());
  for (int i = 0; i < count; ++i) policy.scores[i] /= weight_scale * weight_scale / score_scale;
  for (const int ago : {0, 1}) {
    if (recent[ago] == no_cell) continue;
    const int origin = (GridNetwork::span * GridNetwork::span / 2) - spots_[recent[ago]];
    for (int i = 0; i < count; ++i) {
      policy.scores[i] +=
          network_->by_step_[ago][origin + spots_[policy.cells[i]]] * (score_scale / weight_scale);
    }
  }
}

}  // namespace ttt
