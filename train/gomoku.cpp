// Learns the grids' network from self-play, and tunes their search. See docs/gomoku.md.
#include <charconv>
#include <cmath>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "gomoku_learner.hpp"

namespace ttt::train {
namespace {

constexpr const char* usage =
    "Usage: scripts/train gomoku [learn|compare|tune] [--FLAG VALUE]...\n"
    "  learn    --seed 1 --games 8000 --nodes 1500 --file FILE   writes FILE, from random "
    "weights\n"
    "  compare  --seed 1 --games 8000 --nodes 1500 --file FILE   plays it against the built-in\n"
    "  tune     --seed 1 --games 8000 --nodes 1500               prints the search's constants\n"
    "FILE is src/search/grid/weights.inc unless it is given. compare also takes --against FILE.";

struct Task {
  std::string verb = "learn";
  std::string file = "src/search/grid/weights.inc";
  std::string against;  // The built-in weights, if it is empty.
  int seed = 1;
  int games = 8000;
  int nodes = 1500;  // For each move; in learning, by the last round.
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
  const std::map<std::string, int*> numbers = {
      {"--seed", &task.seed}, {"--games", &task.games}, {"--nodes", &task.nodes}};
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

void write_weights(const net::Weights& weights, const std::string& file) {
  std::ofstream out(file);
  out << "// Written by scripts/train. weights.hpp says what the numbers are.";
  for (int i = 0; i < net::weight_count; ++i) {
    out << (i % 16 == 0 ? "\n" : "") << int{weights[i]} << ',';
  }
  if (!(out << '\n').flush()) throw std::runtime_error("Cannot write " + file + ".");
}

net::Weights read_weights(const std::string& file) {
  std::ifstream in(file);
  std::string comment;
  std::getline(in, comment);
  net::Weights weights{};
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

// Each round plays games with the latest weights, and fits the weights to what the searches found
// in the newer half of all games. As the network gets better, the searches get longer and the steps
// smaller.
void learn(const Task& task) {
  constexpr int uses = 8;  // How often a sample is drawn, on average.
  constexpr int batch = 128;
  constexpr double first_rate = 0.005;
  if (!std::ofstream(task.file, std::ios::app)) {
    throw std::runtime_error("Cannot write " + task.file + ".");
  }
  Random random(task.seed);
  Learner learner(Learner::random_weights(random));
  std::vector<Sample> samples;
  const int rounds = static_cast<int>(std::sqrt(task.games));
  for (int round = 1; round <= rounds; ++round) {
    const double progress = static_cast<double>(round) / rounds;
    const GridNetwork network(learner.weights());
    const auto nodes = static_cast<std::uint64_t>(task.nodes * (0.2 + (0.8 * progress)));
    const std::size_t old = samples.size();
    for (int game = 0; game < task.games / rounds; ++game) {
      self_play({&network, {}, nodes}, random, samples);
    }
    const auto fresh = static_cast<int>(samples.size() - old);
    const int newer = std::max(fresh, static_cast<int>(samples.size() / 2));
    Learner::Loss loss;
    for (int drawn = 1; drawn <= uses * fresh; ++drawn) {
      learner.study(samples[samples.size() - 1 - random.below(newer)], loss);
      if (drawn % batch == 0) learner.step(static_cast<float>(first_rate * (1.05 - progress)));
    }
    std::cout << "round " << round << " of " << rounds << ": " << samples.size()
              << " samples, cross-entropy of the value " << loss.value / loss.values
              << " and of the policy " << loss.policy / loss.policies << '\n'
              << std::flush;
  }
  write_weights(learner.weights(), task.file);
}

void compare(const Task& task) {
  const GridNetwork network(read_weights(task.file));
  const GridNetwork rival(task.against.empty() ? net::learnt_weights : read_weights(task.against));
  const auto nodes = static_cast<std::uint64_t>(task.nodes);
  const int pairs = (task.games + 1) / 2;
  Random random(task.seed);
  double points = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    points += play_pair({&network, {}, nodes}, {&rival, {}, nodes}, random);
  }
  std::cout << "score " << points / pairs << '\n';
}

// SPSA: nudges every constant at once, plays that against the opposite nudge, and moves towards the
// winner. It works on their logarithms, since they differ in size.
void tune(const Task& task) {
  constexpr std::array constants = {&Tuning::four_cost,        &Tuning::defence_cost,
                                    &Tuning::policy_reduction, &Tuning::late_reduction,
                                    &Tuning::deep_reduction,   &Tuning::pruning_depth,
                                    &Tuning::futility_margin,  &Tuning::razor_margin,
                                    &Tuning::history_limit,    &Tuning::window};
  constexpr double nudge = 0.35;
  constexpr double first_rate = 0.14;
  std::array<double, constants.size()> logs{};
  for (std::size_t i = 0; i < logs.size(); ++i) logs[i] = std::log(Tuning().*constants[i]);
  Contestant up{&GridNetwork::learnt(), {}, static_cast<std::uint64_t>(task.nodes)};
  Contestant down = up;
  Random random(task.seed);
  for (int game = 0; game < task.games; game += 2) {
    std::array<double, constants.size()> steps{};
    for (std::size_t i = 0; i < logs.size(); ++i) {
      steps[i] = random.below(2) == 0 ? nudge : -nudge;
      up.tuning.*constants[i] = static_cast<int>(std::lround(std::exp(logs[i] + steps[i])));
      down.tuning.*constants[i] = static_cast<int>(std::lround(std::exp(logs[i] - steps[i])));
    }
    const double lead = play_pair(up, down, random) - 0.5;
    const double rate = first_rate * (1 - (0.7 * game / task.games));
    for (std::size_t i = 0; i < logs.size(); ++i) logs[i] += rate * lead * steps[i];
  }
  for (const double log : logs) std::cout << std::lround(std::exp(log)) << '\n';
}

}  // namespace
}  // namespace ttt::train

int main(int argc, char** argv) {
  using namespace ttt::train;
  try {
    const Task task = read_task(std::span(argv, argc).subspan(1));
    const std::map<std::string, void (*)(const Task&)> verbs = {
        {"learn", learn}, {"compare", compare}, {"tune", tune}};
    if (!verbs.contains(task.verb)) throw std::runtime_error(usage);
    verbs.at(task.verb)(task);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
