// The shape of the grids' network, and its weights.
//
//   cell     for each side, 32 features: ReLU(the sum, over the cell's four lines, of a row for
//            that side's pattern and a row for its opponent's)
//   value    the features of all cells added up, the mover's first -> 16 units with ReLU -> the log
//            odds of the mover's score
//   policy   a weighted sum of one cell's features, and a term for its distance from each of the
//            last two moves -> the log odds that it is the best move
//
// No row of a pattern below a two is positive. So cells that no mark bears on add nothing, and one
// network serves boards of every size.
#pragma once

#include <array>

#include "search/grid/pattern.hpp"

namespace ttt::net {

constexpr int side_features = 32;
constexpr int features = 2 * side_features;
constexpr int units = 16;
constexpr int farthest = 5;  // Longer distances count as this one.
constexpr int distances = (farthest + 1) * (farthest + 2) / 2;

// Where each table begins among the weights.
constexpr int own_rows = 0;                                                // [pattern][feature]
constexpr int others_rows = own_rows + (pattern::count * side_features);   // [pattern][feature]
constexpr int unit_rows = others_rows + (pattern::count * side_features);  // [unit][feature]
constexpr int unit_biases = unit_rows + (units * features);                // [unit]
constexpr int value_row = unit_biases + units;                             // [unit]
constexpr int policy_rows = value_row + units;               // [whether facing a fork][feature]
constexpr int distance_rows = policy_rows + (2 * features);  // [moves ago][distance]
constexpr int weight_count = distance_rows + (2 * distances);

constexpr int weight_scale = 64;  // The integer that stands for a weight of 1.
constexpr int score_scale = 256;  // The same for log odds of 1.
constexpr int total_divisor = 8;  // Brings sums over the board into the range of the weights.

using Weights = std::array<std::int8_t, weight_count>;

// Made by train/gomoku.cpp.
extern const Weights learnt_weights;

// The same for all eight reflections and turns of a step.
int distance_index(int down, int right);

}  // namespace ttt::net
