// The network of search/ultimate/network.hpp in floating point, fitted by gradient descent (Adam).
#pragma once

#include <span>

#include "search/ultimate/network.hpp"
#include "tictactoe/player.hpp"

namespace ttt::train {

// A position, and the score that its side to move should expect.
struct Example {
  Ultimate::Position position;
  bool majority = false;
  float target = 0;
};

class Learner {
 public:
  explicit Learner(Random& random);

  // One step on a batch drawn from `examples`. Returns the batch's mean squared error before it.
  float learn(std::span<const Example> examples, float rate, Random& random);

  [[nodiscard]] Weights weights() const;

  static constexpr int batch = 512;

 private:
  using Filters = std::array<float, filters>;
  using Table = std::vector<Filters>;  // By feature.

  float add_gradient(const Example& example);
  void descend(float rate);

  Table exact_;
  Table rounded_;  // As they will be shipped. Errors are measured with these, so rounding is free.
  Table gradient_;
  Table momentum_;
  Table variance_;
  std::array<std::array<int, features::count>, features::symmetries> images_{};
  std::vector<int> active_;
};

}  // namespace ttt::train
