// Learns the grids' network from self-play, and tunes their search. See docs/search.md.
#include <cmath>
#include <iostream>

#include "gomoku_learner.hpp"
#include "task.hpp"

namespace ttt::train {
namespace {

// Each round plays games with the latest weights, and fits the weights to what the searches found
// in the newer half of all games. As the network gets better, the searches get longer and the steps
// smaller.
void learn(const Task& task) {
  constexpr int uses = 8;  // How often a sample is drawn, on average.
  constexpr int batch = 128;
  constexpr double first_rate = 0.005;
  require_writable(task.file);
  Random random(task.seed);
  Learner learner(Learner::random_weights(random));
  std::vector<Sample> samples;
  for (int round = 1; round <= task.rounds; ++round) {
    const double progress = static_cast<double>(round) / task.rounds;
    const GridNetwork network(learner.weights());
    const auto nodes = static_cast<std::uint64_t>(task.nodes * (0.2 + (0.8 * progress)));
    const std::size_t old = samples.size();
    for (int game = 0; game < task.games; ++game) {
      self_play({&network, {}, nodes}, random, samples);
    }
    const auto fresh = static_cast<int>(samples.size() - old);
    const int newer = std::max(fresh, static_cast<int>(samples.size() / 2));
    Learner::Loss loss;
    for (int drawn = 1; drawn <= uses * fresh; ++drawn) {
      learner.study(samples[samples.size() - 1 - random.below(newer)], loss);
      if (drawn % batch == 0) learner.step(static_cast<float>(first_rate * (1.05 - progress)));
    }
    std::cout << "round " << round << " of " << task.rounds << ": " << samples.size()
              << " samples, cross-entropy of the value " << loss.value / loss.values
              << " and of the policy " << loss.policy / loss.policies << '\n'
              << std::flush;
  }
  write_weights(learner.weights(), net::units, task.file);
}

void compare(const Task& task) {
  const GridNetwork network(weights_in(task.file, net::learnt_weights));
  const GridNetwork rival(weights_in(task.against, net::learnt_weights));
  const auto nodes = static_cast<std::uint64_t>(task.nodes);
  const int pairs = task.rounds * ((task.games + 1) / 2);
  Random random(task.seed);
  double points = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    points += play_pair({&network, {}, nodes}, {&rival, {}, nodes}, random);
  }
  std::cout << "gomoku " << points / pairs << '\n';
}

// SPSA: nudges every constant at once, plays that against the opposite nudge, and moves towards the
// winner. It works on their logarithms, since they differ in size.
void tune(const Task& task) {
  constexpr std::array constants = {
      &Tuning::four_cost,        &Tuning::three_cost,     &Tuning::defence_cost,
      &Tuning::policy_reduction, &Tuning::late_reduction, &Tuning::deficit_reduction,
      &Tuning::main_line_relief, &Tuning::pruning_depth,  &Tuning::unknown_reduction,
      &Tuning::futility_margin,  &Tuning::razor_margin,   &Tuning::window,
      &Tuning::history_limit,    &Tuning::killer,         &Tuning::counter};
  constexpr double nudge = 0.35;
  constexpr double first_rate = 0.14;
  std::array<double, constants.size()> logs{};
  for (std::size_t i = 0; i < logs.size(); ++i) logs[i] = std::log(Tuning().*constants[i]);
  Contestant up{&GridNetwork::learnt(), {}, static_cast<std::uint64_t>(task.nodes)};
  Contestant down = up;
  Random random(task.seed);
  for (int round = 0; round < task.rounds; ++round) {
    std::array<double, constants.size()> steps{};
    for (std::size_t i = 0; i < logs.size(); ++i) {
      steps[i] = random.below(2) == 0 ? nudge : -nudge;
      up.tuning.*constants[i] = static_cast<int>(std::lround(std::exp(logs[i] + steps[i])));
      down.tuning.*constants[i] = static_cast<int>(std::lround(std::exp(logs[i] - steps[i])));
    }
    double lead = 0;
    for (int game = 0; game < task.games; game += 2) lead += play_pair(up, down, random) - 0.5;
    const double rate = first_rate * (1 - (0.7 * round / task.rounds));
    for (std::size_t i = 0; i < logs.size(); ++i) {
      logs[i] += rate * lead * steps[i];
      std::cout << std::lround(std::exp(logs[i])) << ' ';
    }
    std::cout << '\n' << std::flush;
  }
}

}  // namespace
}  // namespace ttt::train

int main(int argc, char** argv) {
  using namespace ttt::train;
  const std::string file = "src/search/grid/weights.inc";
  return run({{"learn", {learn, {.file = file, .rounds = 140, .games = 120, .nodes = 3000}}},
              {"compare", {compare, {.file = file, .rounds = 1, .games = 2000, .nodes = 1500}}},
              {"tune", {tune, {.file = "", .rounds = 700, .games = 10, .nodes = 5000}}}},
             std::span(argv, argc).subspan(1));
}
