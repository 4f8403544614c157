#include "task.hpp"

#include <charconv>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace ttt::train {
namespace {

std::string usage(const std::map<std::string, Verb>& verbs) {
  std::string text =
      "Usage: scripts/train GAME [VERB] [--FLAG VALUE]...\n"
      "docs/search.md says what each does. The defaults:";
  for (const auto& [name, verb] : verbs) {
    const Task& task = verb.defaults;
    text += "\n  " + name + " --seed " + std::to_string(task.seed) + " --rounds " +
            std::to_string(task.rounds) + " --games " + std::to_string(task.games) + " --nodes " +
            std::to_string(task.nodes) + (task.file.empty() ? "" : " --file " + task.file);
  }
  return text;
}

int positive_number(const std::string& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || *end != 0 || number < 1) {
    throw std::runtime_error("'" + text + "' is not a positive whole number.");
  }
  return number;
}

Task with_flags(Task task, std::span<char*> words, const std::string& help) {
  const std::map<std::string, int*> numbers = {{"--seed", &task.seed},
                                               {"--rounds", &task.rounds},
                                               {"--games", &task.games},
                                               {"--nodes", &task.nodes}};
  const std::map<std::string, std::string*> files = {{"--file", &task.file},
                                                     {"--against", &task.against}};
  for (; !words.empty(); words = words.subspan(2)) {
    std::string flag = words[0];
    if (words.size() < 2 || (!files.contains(flag) && !numbers.contains(flag))) {
      throw std::runtime_error(flag.append(" is not a flag with its value.\n").append(help));
    }
    if (files.contains(flag)) {
      *files.at(flag) = words[1];
    } else {
      *numbers.at(flag) = positive_number(words[1]);
    }
  }
  return task;
}

}  // namespace

int run(const std::map<std::string, Verb>& verbs, std::span<char*> arguments) {
  try {
    const bool named = !arguments.empty() && arguments[0][0] != '-';
    const auto found = verbs.find(named ? arguments[0] : "learn");
    if (found == verbs.end()) throw std::runtime_error(usage(verbs));
    const Verb& verb = found->second;
    verb.run(with_flags(verb.defaults, arguments.subspan(named ? 1 : 0), usage(verbs)));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

void require_writable(const std::string& file) {
  if (!std::ofstream(file, std::ios::app)) throw std::runtime_error("Cannot write " + file + ".");
}

void write_weights(std::span<const std::int8_t> weights, int per_line, const std::string& file) {
  std::ofstream out(file);
  out << "// Written by scripts/train.";
  for (int i = 0; i < std::ssize(weights); ++i) {
    out << (i % per_line == 0 ? "\n" : "") << int{weights[i]} << ',';
  }
  if (!(out << '\n').flush()) throw std::runtime_error("Cannot write " + file + ".");
}

void read_weights(std::span<std::int8_t> weights, const std::string& file) {
  std::ifstream in(file);
  std::string comment;
  std::getline(in, comment);
  for (std::int8_t& weight : weights) {
    int number = 0;
    char comma = 0;
    if (!(in >> number >> comma)) {
      throw std::runtime_error("Cannot read weights from " + file + ".");
    }
    weight = static_cast<std::int8_t>(number);
  }
  if (char more = 0; in >> more) {
    throw std::runtime_error(file + " has more weights than this network.");
  }
}

}  // namespace ttt::train
