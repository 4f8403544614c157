// Ultimate's evaluation: an efficiently updatable neural network (NNUE) with one hidden layer.
//
// Each true feature adds its row of weights to the hidden units' sums. A move changes few features,
// so the sums after it cost only a few rows more. `scripts/train ultimate` learns the weights.
#pragma once

#include <cmath>
#include <vector>

#include "search/ultimate/features.hpp"
#include "search/ultimate/kernels.hpp"

namespace ttt {

// Each filter makes eight hidden units, one for each symmetry of the board. So a position and its
// mirror image get the same score, and there are eight times fewer weights to learn and to ship.
constexpr int filters = hidden_units / features::symmetries;

using Weights = std::array<std::int8_t, std::size_t{features::count} * filters>;  // By feature.

// An output weight of this size stands for 1, as `saturation` does among the other weights.
constexpr float output_scale = 200;

// An S-curve from 0 to 1. Unlike exp(), a square root is the same in every maths library.
inline float squash(float x) { return 0.5F + (0.5F * x / std::sqrt(1 + (x * x))); }

class Network {
 public:
  explicit Network(const Weights& weights, Kernels kernels = fastest_kernels());

  static const Weights& learnt_weights();

  // The network with those weights, which is built when it is first needed.
  static const Network& learnt();

  // The score that the side to move may expect in a running game.
  [[nodiscard]] float evaluate(const Ultimate& rules, const Ultimate::Position& position) const;

  // Gives the same scores for the positions one move after `parent`, but faster.
  class Accumulator {
   public:
    Accumulator(const Network& network, const Ultimate& rules, const Ultimate::Position& parent);

    // Starts from the sums of `near`, which is the faster the more the two positions share.
    Accumulator(const Accumulator& near, const Ultimate::Position& parent);

    [[nodiscard]] float evaluate(const Ultimate::Position& child, Move move) const;

   private:
    using Groups = std::array<features::Word, features::whole_game + 1>;

    void update(const Row& old_sums, const Groups& old, const Ultimate::Position& parent);

    Row sums_;
    Groups groups_;
    const Network* network_;
    bool majority_;
  };

 private:
  [[nodiscard]] float score(const Row& sums, features::Word turn, bool majority) const;

  std::vector<Row> rows_;
  Kernels kernels_;
};

}  // namespace ttt
