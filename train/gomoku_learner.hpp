// Fits the network of search/grid/weights.hpp to samples, by backpropagation and Adam.
#pragma once

#include <map>

#include "gomoku_games.hpp"

namespace ttt::train {

class Learner {
 public:
  // Cross-entropies, added up.
  struct Loss {
    double value = 0;
    double policy = 0;
    int values = 0;
    int policies = 0;
  };

  explicit Learner(const net::Weights& start);

  static net::Weights random_weights(Random& random);

  // Adds the sample's loss, and keeps its gradient for the next step.
  void study(const Sample& sample, Loss& loss);
  void step(float rate);

  [[nodiscard]] net::Weights weights() const;

 private:
  using Vector = std::array<float, net::weight_count>;
  using Features = std::array<float, net::features>;  // The mover's first.

  struct Cell {
    bool active = false;  // Whether any mark bears on it. If not, its features are zero.
    Features features{};
    float policy_error = 0;
  };

  Features see_cells(const PatternBoard& board, Mark mover);
  Features study_value(const Features& total, double target, Loss& loss);
  void study_policy(const Sample& sample, const Grid::Cells& cells, int row, Loss& loss);
  void study_cell(const PatternBoard::Patterns& patterns, Mark mover, const Features& errors);

  Vector exact_{};
  Vector rounded_{};  // What the search will get. The loss is taken with these.
  Vector gradient_{};
  Vector mean_{};
  Vector mean_square_{};
  int steps_ = 0;
  std::map<const Grid*, PatternBoard> boards_;
  std::vector<Cell> cells_;
};

}  // namespace ttt::train
