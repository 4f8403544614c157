#include "gomoku_learner.hpp"

#include <cmath>

namespace ttt::train {
namespace {

using namespace net;

// The two heads share the features, and the value needs them more.
constexpr float policy_share = 0.2F;

constexpr float largest_weight = 127.0F / weight_scale;

bool must_not_be_positive(int weight) {
  return weight < unit_rows && weight / side_features % pattern::count < pattern::two;
}

// Calls visit(weight, feature) with the starts of each row that a cell with these patterns adds up.
template <class Visit>
void for_each_row(const PatternBoard::Patterns& patterns, Mark mover, const Visit& visit) {
  for (const Mark side : both_marks) {
    const int feature = side == mover ? 0 : side_features;
    for (const BySide<Pattern> line : patterns) {
      visit(own_rows + (line[side] * side_features), feature);
      visit(others_rows + (line[other(side)] * side_features), feature);
    }
  }
}

template <int Count>
void add_scaled(float* __restrict to, const float* __restrict from, float factor) {
  for (int i = 0; i < Count; ++i) to[i] += factor * from[i];
}

// Eight sums side by side, which the compiler may keep in one vector.
float dot(const float* a, const float* b) {
  std::array<float, 8> sums{};
  for (int i = 0; i < features; i += 8) {
    for (int j = 0; j < 8; ++j) sums[j] += a[i + j] * b[i + j];
  }
  return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
}

}  // namespace

Weights Learner::random_weights(Random& random) {
  Weights weights{};
  for (int i = 0; i < weight_count; ++i) {
    const int weight = random.below(25) - 12;
    weights[i] = static_cast<std::int8_t>(must_not_be_positive(i) ? -1 : weight);
  }
  return weights;
}

Learner::Learner(const Weights& start) : cells_(max_cells) {
  for (int i = 0; i < weight_count; ++i) exact_[i] = static_cast<float>(start[i]) / weight_scale;
  rounded_ = exact_;
}

Weights Learner::weights() const {
  Weights weights{};
  for (int i = 0; i < weight_count; ++i) {
    weights[i] = static_cast<std::int8_t>(rounded_[i] * weight_scale);
  }
  return weights;
}

void Learner::study(const Sample& sample, Loss& loss) {
  PatternBoard& board = boards_.try_emplace(sample.grid, *sample.grid).first->second;
  board.go_to(sample.position.marks);
  const Mark mover = sample.position.to_move;
  const bool faces_fork = board.forks(other(mover)).any();
  const int policy_row = policy_rows + (faces_fork ? features : 0);

  const Features total = see_cells(board, mover);
  const Features value_errors = faces_fork ? Features{} : study_value(total, sample.score, loss);
  if (sample.best != GridEvaluator::no_cell) {
    study_policy(sample, board.candidates(mover), policy_row, loss);
  }
  board.empty().for_each([&](int index) {
    const Cell& cell = cells_[index];
    if (!cell.active) return;
    Features errors = value_errors;
    add_scaled<features>(errors.data(), &rounded_[policy_row], cell.policy_error);
    add_scaled<features>(&gradient_[policy_row], cell.features.data(), cell.policy_error);
    for (int i = 0; i < features; ++i) errors[i] = cell.features[i] > 0 ? errors[i] : 0;
    study_cell(board.patterns(index), mover, errors);
  });
}

// Works out each cell's features, and returns the input of the value's units.
Learner::Features Learner::see_cells(const PatternBoard& board, Mark mover) {
  Features total{};
  board.empty().for_each([&](int index) {
    Cell& cell = cells_[index] = {};
    for (const BySide<Pattern> line : board.patterns(index)) {
      cell.active |= std::max(line[Mark::X], line[Mark::O]) >= pattern::two;
    }
    if (!cell.active) return;
    Features sums{};
    for_each_row(board.patterns(index), mover, [&](int row, int feature) {
      add_scaled<side_features>(&sums[feature], &rounded_[row], 1);
    });
    for (int i = 0; i < features; ++i) cell.features[i] = sums[i] > 0 ? sums[i] : 0;
    add_scaled<features>(total.data(), cell.features.data(), 1.0F / total_divisor);
  });
  return total;
}

// Logistic regression on the units. Returns the gradient for the features of any one cell.
Learner::Features Learner::study_value(const Features& total, double target, Loss& loss) {
  std::array<float, units> activations{};
  float log_odds = 0;
  for (int unit = 0; unit < units; ++unit) {
    const float sum = dot(total.data(), &rounded_[unit_rows + (unit * features)]);
    activations[unit] = std::max(sum + rounded_[unit_biases + unit], 0.0F);
    log_odds += activations[unit] * rounded_[value_row + unit];
  }
  const double expected = std::clamp(1 / (1 + std::exp(-double{log_odds})), 1e-6, 1 - 1e-6);
  loss.value -= (target * std::log(expected)) + ((1 - target) * std::log(1 - expected));
  ++loss.values;

  const auto error = static_cast<float>(expected - target);
  Features errors{};
  for (int unit = 0; unit < units; ++unit) {
    if (activations[unit] == 0) continue;
    const int row = unit_rows + (unit * features);
    // The exact weight, since one that is rounded to zero would cut its unit off for good.
    const float unit_error = error * exact_[value_row + unit];
    gradient_[value_row + unit] += error * activations[unit];
    gradient_[unit_biases + unit] += unit_error;
    add_scaled<features>(&gradient_[row], total.data(), unit_error);
    add_scaled<features>(errors.data(), &rounded_[row], unit_error / total_divisor);
  }
  return errors;
}

// A softmax over `cells`. Leaves in each the gradient for its log odds.
void Learner::study_policy(const Sample& sample, const Grid::Cells& cells, int row, Loss& loss) {
  const int columns = sample.grid->shape().columns;
  const auto for_each_distance = [&](int cell, const auto& visit) {
    for (const int ago : {0, 1}) {
      const int from = sample.recent[ago];
      if (from == GridEvaluator::no_cell) continue;
      visit(
          distance_rows + (ago * distances) +
          distance_index((cell / columns) - (from / columns), (cell % columns) - (from % columns)));
    }
  };
  std::array<float, max_cells> odds{};
  float sum = 0;
  cells.for_each([&](int cell) {
    float log_odds = dot(cells_[cell].features.data(), &rounded_[row]);
    for_each_distance(cell, [&](int weight) { log_odds += rounded_[weight]; });
    sum += odds[cell] = std::exp(std::clamp(log_odds, -40.0F, 40.0F));
  });
  loss.policy -= std::log(odds[sample.best] / sum);
  ++loss.policies;
  cells.for_each([&](int cell) {
    const float error = policy_share * ((odds[cell] / sum) - (cell == sample.best ? 1.0F : 0.0F));
    cells_[cell].policy_error = error;
    for_each_distance(cell, [&](int weight) { gradient_[weight] += error; });
  });
}

void Learner::study_cell(const PatternBoard::Patterns& patterns, Mark mover,
                         const Features& errors) {
  for_each_row(patterns, mover, [&](int row, int feature) {
    add_scaled<side_features>(&gradient_[row], &errors[feature], 1);
  });
}

// Adam, with its usual constants.
void Learner::step(float rate) {
  constexpr float keep = 0.9F;
  constexpr float keep_square = 0.999F;
  const auto steps = static_cast<float>(++steps_);
  rate *= std::sqrt(1 - std::pow(keep_square, steps)) / (1 - std::pow(keep, steps));
  for (int i = 0; i < weight_count; ++i) {
    const float slope = gradient_[i] + 1e-12F;  // Means that fade to denormals would be slow.
    mean_[i] = (keep * mean_[i]) + ((1 - keep) * slope);
    mean_square_[i] = (keep_square * mean_square_[i]) + ((1 - keep_square) * slope * slope);
    exact_[i] = std::clamp(exact_[i] - (rate * mean_[i] / (std::sqrt(mean_square_[i]) + 1e-4F)),
                           -largest_weight, must_not_be_positive(i) ? 0 : largest_weight);
    rounded_[i] = std::round(exact_[i] * weight_scale) / weight_scale;
  }
  gradient_ = {};
}

}  // namespace ttt::train
