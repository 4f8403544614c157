// Games of the grids' alpha-beta against itself: to learn from, and to compare two versions.
#pragma once

#include "search/grid/deepening.hpp"

namespace ttt::train {

// A position, and what the search made of it.
struct Sample {
  const Grid* grid = nullptr;
  Grid::Position position;
  std::array<int, 2> recent{};        // The last move and the one before it.
  int best = GridEvaluator::no_cell;  // None if every move loses.
  double score = 0;                   // The mover's, from 0 to 1.
};

struct Contestant {
  const GridNetwork* network = nullptr;
  Tuning tuning;
  std::uint64_t nodes = 0;  // For each move.
};

const Grid& gomoku_grid();

// Plays one game, mostly of gomoku, and adds its samples.
void self_play(const Contestant& player, Random& random, std::vector<Sample>& samples);

// A's share of the points in two games of gomoku from one opening, which B finds even.
double play_pair(const Contestant& a, const Contestant& b, Random& random);

}  // namespace ttt::train
