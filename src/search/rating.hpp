// What the searches report.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tictactoe/analysis.hpp"

namespace ttt {

// Among the ratings of one position, a win with `plies` is faster than any win without.
struct Rating {
  Move move;
  Evaluation evaluation{};
  std::vector<Move> line{};  // How play goes on after the move.
  double trap = 0;           // In a solved game, the chance that a fallible opponent then loses.
};

struct Proof {
  Value value = Value::Unknown;
  std::optional<Move> move{};  // One that keeps the value. A win always has one.
};

// The same result as the other side sees it.
constexpr Value flipped(Value value) {
  if (value == Value::Win) return Value::Loss;
  return value == Value::Loss ? Value::Win : value;
}

constexpr Value value_for(Mark side, Outcome outcome) {
  if (outcome == Outcome::Draw) return Value::Draw;
  return outcome == win_for(side) ? Value::Win : Value::Loss;
}

Evaluation proven(Value value, std::optional<int> plies = std::nullopt);

// Keeps clear of 0 and 1, which are for proofs.
Evaluation estimated(double score);

bool is_better(const Evaluation& a, const Evaluation& b);

void sort_best_first(std::vector<Rating>& ratings);

// `move` must be among them.
template <class Ratings>
auto& rating_of(Move move, Ratings& ratings) {
  return *std::find_if(ratings.begin(), ratings.end(),
                       [move](const Rating& rating) { return rating.move == move; });
}

std::vector<Move> moves_of(const std::vector<Rating>& ratings);

// The worth of the position whose moves these are. They must be sorted.
Evaluation evaluate_position(const std::vector<Rating>& ratings);

}  // namespace ttt
