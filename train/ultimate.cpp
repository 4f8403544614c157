// Learns ultimate's network from self-play, starting from random weights. See docs/search.md.
#include <algorithm>
#include <iostream>

#include "task.hpp"
#include "ultimate_play.hpp"

namespace ttt::train {
namespace {

// Each round plays games with the latest weights, and then fits the weights to what the searches
// found. As the network gets better, the searches get longer and the steps smaller.
void learn(const Task& task) {
  constexpr int uses = 12;  // How often an example is drawn, on average.
  constexpr TreeTuning for_short_searches{0.15F, 0.4F, 0.6F, 0.5F};
  require_writable(task.file);
  Random random(task.seed);
  Learner learner(random);
  std::vector<Example> examples;
  for (int round = 1; round <= task.rounds; ++round) {
    const Network network(learner.weights());
    const std::size_t old = examples.size();
    const int nodes = 20 + (task.nodes * round / task.rounds);
    for (const auto tiebreak : {Ultimate::Tiebreak::None, Ultimate::Tiebreak::Majority}) {
      const Ultimate rules(tiebreak);
      Tree tree(rules, network, for_short_searches);
      for (int game = 0; game < task.games; game += 2) {
        self_play(rules, tree, nodes, random, examples);
      }
    }
    const std::size_t fresh = examples.size() - old;
    examples.erase(examples.begin(), examples.begin() + static_cast<std::ptrdiff_t>(fresh * 3 / 5));

    const float rate =
        0.002F * (1.01F - (static_cast<float>(round) / static_cast<float>(task.rounds)));
    const std::size_t steps = 1 + (uses * fresh / Learner::batch);
    float error = 0;
    for (std::size_t step = 0; step < steps; ++step) error += learner.learn(examples, rate, random);
    std::cout << "round " << round << " of " << task.rounds << ": " << examples.size()
              << " examples, mean squared error " << error / static_cast<float>(steps) << '\n'
              << std::flush;
  }
  write_weights(learner.weights(), filters, task.file);
}

void compare(const Task& task) {
  const Network network(weights_in(task.file, Network::learnt_weights()));
  const Network rival(weights_in(task.against, Network::learnt_weights()));
  const int pairs = task.rounds * ((task.games + 1) / 2);
  Random random(task.seed);
  for (const auto tiebreak : {Ultimate::Tiebreak::None, Ultimate::Tiebreak::Majority}) {
    const Ultimate rules(tiebreak);
    Tree challenger(rules, network);
    Tree holder(rules, rival);
    std::cout << (tiebreak == Ultimate::Tiebreak::None ? "ultimate " : "ultimate-majority ")
              << duel(rules, challenger, holder, task.nodes, pairs, random) << '\n';
  }
}

// SPSA: nudges every constant at once, plays that against the opposite nudge, and moves towards the
// winner.
void tune(const Task& task) {
  constexpr std::array constants = {&TreeTuning::exploration, &TreeTuning::minimax_share,
                                    &TreeTuning::first_uncertainty, &TreeTuning::caution};
  constexpr float nudge = 1.4F;
  const Ultimate rules(Ultimate::Tiebreak::Majority);
  Random random(task.seed);
  TreeTuning tuning;
  for (int round = 1; round <= task.rounds; ++round) {
    TreeTuning up = tuning;
    TreeTuning down = tuning;
    for (const auto constant : constants) {
      const float factor = random.below(2) == 0 ? nudge : 1 / nudge;
      up.*constant *= factor;
      down.*constant /= factor;
    }
    Tree first(rules, Network::learnt(), up);
    Tree second(rules, Network::learnt(), down);
    const int pairs = (task.games + 1) / 2;
    const double lead = (duel(rules, first, second, task.nodes, pairs, random) - 0.5) * pairs;
    for (const auto constant : constants) {
      tuning.*constant += static_cast<float>(0.025 * lead) * (up.*constant - down.*constant);
      std::cout << tuning.*constant << ' ';
    }
    std::cout << '\n' << std::flush;
  }
}

}  // namespace
}  // namespace ttt::train

int main(int argc, char** argv) {
  using namespace ttt::train;
  const std::string file = "src/search/ultimate/weights.inc";
  return run({{"learn", {learn, {.file = file, .rounds = 160, .games = 1000, .nodes = 240}}},
              {"compare", {compare, {.file = file, .rounds = 1, .games = 2000, .nodes = 160}}},
              {"tune", {tune, {.file = "", .rounds = 75, .games = 20, .nodes = 1500}}}},
             std::span(argv, argc).subspan(1));
}
