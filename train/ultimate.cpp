// Learns ultimate's network from self-play, starting from random weights. See docs/search.md.
#include <algorithm>
#include <charconv>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>

#include "ultimate_play.hpp"

namespace ttt {
namespace {

constexpr const char* usage =
    "Usage: scripts/train ultimate [learn|compare|tune] [--FLAG VALUE]...\n"
    "  learn    --seed 1 --rounds 80 --games 1000 --nodes 160 --file FILE   writes FILE\n"
    "  compare  --seed 1 --games 1000 --nodes 160 --file FILE [--against FILE]\n"
    "  tune     --seed 1 --rounds 80 --games 1000 --nodes 160  prints the tree's constants\n"
    "FILE is src/search/ultimate/weights.inc unless it is given.\n";

struct Task {
  std::string verb = "learn";
  std::string file = "src/search/ultimate/weights.inc";
  std::string against;  // The built-in weights, if it is empty.
  int seed = 1;
  int rounds = 80;
  int games = 1000;  // In each round.
  int nodes = 160;   // For each move; in learning, by the last round.
};

int positive_number(const std::string& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || *end != 0 || number < 1) {
    throw std::runtime_error("'" + text + "' is not a positive whole number.");
  }
  return number;
}

Task read_task(std::span<char*> words) {
  Task task;
  const std::map<std::string, int*> numbers = {{"--seed", &task.seed},
                                               {"--rounds", &task.rounds},
                                               {"--games", &task.games},
                                               {"--nodes", &task.nodes}};
  const std::map<std::string, std::string*> files = {{"--file", &task.file},
                                                     {"--against", &task.against}};
  if (!words.empty() && words[0][0] != '-') {
    task.verb = words[0];
    words = words.subspan(1);
  }
  for (; !words.empty(); words = words.subspan(2)) {
    const std::string flag = words[0];
    if (words.size() < 2 || (!files.contains(flag) && !numbers.contains(flag))) {
      throw std::runtime_error(flag + " is not a flag with its value.\n" + usage);
    }
    if (files.contains(flag)) {
      *files.at(flag) = words[1];
    } else {
      *numbers.at(flag) = positive_number(words[1]);
    }
  }
  return task;
}

void write_weights(const Weights& weights, const std::string& file) {
  std::ofstream out(file);
  out << "// Written by scripts/train. A line for each feature, and a number for each filter.\n";
  for (std::size_t i = 0; i < weights.size(); ++i) {
    out << int{weights[i]} << ((i + 1) % filters == 0 ? ",\n" : ",");
  }
  if (!out.flush()) throw std::runtime_error("Cannot write " + file + ".");
}

Weights read_weights(const std::string& file) {
  std::ifstream in(file);
  std::string comment;
  std::getline(in, comment);
  Weights weights{};
  for (std::int8_t& weight : weights) {
    int number = 0;
    char comma = 0;
    if (!(in >> number >> comma)) {
      throw std::runtime_error("Cannot read weights from " + file + ".");
    }
    weight = static_cast<std::int8_t>(number);
  }
  return weights;
}

// Each round plays games with the latest weights, and then fits the weights to what the searches
// found. As the network gets better, the searches get longer and the steps smaller.
void learn(const Task& task) {
  constexpr int uses = 12;  // How often an example is drawn, on average.
  constexpr TreeTuning for_short_searches{0.15F, 0.4F, 0.6F, 0.5F};
  if (!std::ofstream(task.file, std::ios::app)) {
    throw std::runtime_error("Cannot write " + task.file + ".");
  }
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
  write_weights(learner.weights(), task.file);
}

void compare(const Task& task) {
  const Network network(read_weights(task.file));
  const Network rival(task.against.empty() ? Network::learnt_weights()
                                           : read_weights(task.against));
  Random random(task.seed);
  for (const auto tiebreak : {Ultimate::Tiebreak::None, Ultimate::Tiebreak::Majority}) {
    const Ultimate rules(tiebreak);
    Tree challenger(rules, network);
    Tree holder(rules, rival);
    std::cout << (tiebreak == Ultimate::Tiebreak::None ? "ultimate " : "ultimate-majority ")
              << duel(rules, challenger, holder, task.nodes, (task.games + 1) / 2, random) << '\n';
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
}  // namespace ttt

int main(int argc, char** argv) {
  try {
    const ttt::Task task = ttt::read_task(std::span(argv, argc).subspan(1));
    const std::map<std::string, void (*)(const ttt::Task&)> verbs = {
        {"learn", ttt::learn}, {"compare", ttt::compare}, {"tune", ttt::tune}};
    if (!verbs.contains(task.verb)) throw std::runtime_error(ttt::usage);
    verbs.at(task.verb)(task);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
