#include "ultimate_learner.hpp"

namespace ttt::train {
namespace {

// What a weight of 1 is as an integer.
float scale_of(int feature) {
  return feature < features::outputs * features::per_group ? saturation : output_scale;
}

}  // namespace

Learner::Learner(Random& random)
    : exact_(features::count),
      rounded_(features::count),
      gradient_(features::count),
      momentum_(features::count),
      variance_(features::count) {
  for (int feature = 0; feature < features::count; ++feature) {
    for (int symmetry = 0; symmetry < features::symmetries; ++symmetry) {
      images_[symmetry][feature] = features::image(symmetry, feature);
    }
    // Units start slightly active, and with output weights of both signs.
    const bool is_output = feature >= features::outputs * features::per_group;
    for (int i = 0; i < filters; ++i) {
      const float noise = static_cast<float>(random.below(201) - 85) / 1500;
      const float sign = i % 2 == 0 ? 1 : -1;
      exact_[feature][i] = is_output ? sign * 0.05F : noise;
    }
  }
  descend(0);
}

float Learner::learn(std::span<const Example> examples, float rate, Random& random) {
  // Fetched together, since each is a cache miss.
  std::array<Example, batch> drawn;
  for (Example& example : drawn) {
    example = examples[random.below(static_cast<int>(examples.size()))];
  }
  float error = 0;
  for (const Example& example : drawn) error += add_gradient(example);
  descend(rate);
  return error / batch;
}

Weights Learner::weights() const {
  Weights weights{};
  for (int feature = 0; feature < features::count; ++feature) {
    for (int i = 0; i < filters; ++i) {
      const float weight = rounded_[feature][i] * scale_of(feature);
      weights[(feature * filters) + i] = static_cast<std::int8_t>(std::lround(weight));
    }
  }
  return weights;
}

// Backpropagation. Returns the squared error.
float Learner::add_gradient(const Example& example) {
  active_.clear();
  features::for_each(example.position, example.majority,
                     [this](int feature) { active_.push_back(feature); });
  const int output = features::output_for(features::of_turn(example.position), example.majority);

  std::array<Filters, features::symmetries> levels{};
  Filters totals{};
  for (int symmetry = 0; symmetry < features::symmetries; ++symmetry) {
    const auto& image = images_[symmetry];
    Filters sums{};
    for (const int feature : active_) {
      const Filters& row = rounded_[image[feature]];
      for (int i = 0; i < filters; ++i) sums[i] += row[i];
    }
    for (int i = 0; i < filters; ++i) {
      const float level = levels[symmetry][i] = std::min(std::max(sums[i], 0.0F), 1.0F);
      totals[i] += level * level * rounded_[image[output]][i];
    }
  }
  float x = 0;
  for (const float total : totals) x += total;
  const float error = squash(x) - example.target;

  // The squared error's slope would fall with the cube of this root, and leave a confident mistake
  // all but uncorrected. This one lies near the cross-entropy's.
  const float slope = error / std::sqrt(1 + (x * x));
  for (int symmetry = 0; symmetry < features::symmetries; ++symmetry) {
    const auto& image = images_[symmetry];
    Filters slopes{};
    for (int i = 0; i < filters; ++i) {
      const float level = levels[symmetry][i];
      gradient_[image[output]][i] += slope * level * level;
      slopes[i] = (level < 1 ? 2 * level : 0) * slope * rounded_[image[output]][i];
    }
    for (const int feature : active_) {
      Filters& row = gradient_[image[feature]];
      for (int i = 0; i < filters; ++i) row[i] += slopes[i];
    }
  }
  return error * error;
}

void Learner::descend(float rate) {
  constexpr float decay = 0.01F;  // Keeps weights small, so that they compress well.
  constexpr float tiny = 1e-12F;  // Keeps the averages from becoming denormal, which is slow.
  for (int feature = 0; feature < features::count; ++feature) {
    const float scale = scale_of(feature);
    for (int i = 0; i < filters; ++i) {
      const float gradient = gradient_[feature][i] + tiny;
      float& momentum = momentum_[feature][i];
      float& variance = variance_[feature][i];
      float& weight = exact_[feature][i];
      momentum += 0.1F * (gradient - momentum);
      variance += 0.005F * ((gradient * gradient) - variance);
      weight -= rate * ((momentum / (std::sqrt(variance) + 1e-5F)) + (decay * weight));
      weight = std::min(std::max(weight, -127 / scale), 127 / scale);
      rounded_[feature][i] = std::rint(weight * scale) / scale;
    }
    gradient_[feature] = {};
  }
}

}  // namespace ttt::train
