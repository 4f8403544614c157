// Iterative deepening at the root of the grids' alpha-beta, for play and for analysis.
#pragma once

#include "search/grid/alpha_beta.hpp"
#include "search/rating.hpp"

namespace ttt {

struct RootMove {
  int cell = 0;
  int policy = 0;  // How far its log odds are behind the likeliest move's.
  int score = -AlphaBeta::infinite;
};

// The mover's `cells`, likeliest first. Chance decides between equals, if it is given.
std::vector<RootMove> root_moves(const AlphaBeta& search, const Grid::Cells& cells,
                                 Random* random = nullptr);

std::vector<Move> as_moves(const std::vector<RootMove>& root);

// Brings the best move to the front, ahead of those that were best before it. Only its score is
// known.
void find_best(AlphaBeta& search, std::vector<RootMove>& moves, Budget& budget);

// Scores every move, the better ones more deeply, and sorts them.
void score_all(AlphaBeta& search, std::vector<RootMove>& moves, Budget& budget);

// An estimate and a line for each of `cells`, best first. It leaves some of the budget for proofs.
std::vector<Rating> estimate_moves(AlphaBeta& search, const Grid::Position& position,
                                   const Grid::Cells& cells, Budget& budget);

// The share of the points that a score foretells, from 0 to 1.
double expected_score(int score);

}  // namespace ttt
