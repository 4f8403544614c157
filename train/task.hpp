// What the trainers share: their command line, and the files that hold weights.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>

namespace ttt::train {

struct Task {
  std::string file;  // Of the weights to write, or to compare.
  int rounds = 0;
  int games = 0;  // In each round.
  int nodes = 0;  // For each move; in learning, by the last round.
  int seed = 1;
  std::string against{};  // The weights to compare with; the built-in ones if it is empty.
};

struct Verb {
  std::function<void(const Task&)> run;
  Task defaults;
};

// Runs the verb that the arguments name, or else "learn". Returns the exit code.
int run(const std::map<std::string, Verb>& verbs, std::span<char*> arguments);

// For a check before the work that would be lost.
void require_writable(const std::string& file);

// The file is a comment, and then a C++ list with `per_line` numbers on each line.
void write_weights(std::span<const std::int8_t> weights, int per_line, const std::string& file);
void read_weights(std::span<std::int8_t> weights, const std::string& file);

// The weights in `file`, or `built_in` if it is empty.
template <class Weights>
Weights weights_in(const std::string& file, Weights built_in) {
  if (!file.empty()) read_weights(built_in, file);
  return built_in;
}

}  // namespace ttt::train
