// Every running position of a solved game as arrays, and how far a policy is from perfect in them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tictactoe/arena.hpp"

namespace ttt {

// A position stands once, as its mover sees it. The empty board is row 0.
struct PositionTable {
  struct Edge {
    int action = 0;
    int next = 0;   // The row that it leads to, or `ended`.
    int value = 0;  // 1, 0 or -1, for the side that plays it.
    int plies = 0;  // Until the end, with this move; 0 for a draw.
  };
  static constexpr int ended = -1;

  int actions = 0;
  std::vector<std::string> boards;
  std::vector<std::int8_t> observations;
  std::vector<std::int8_t> values;
  std::vector<std::vector<Edge>> edges;  // The legal moves of each row.
};

// Throws InvalidInput unless the game is solved.
PositionTable make_table(const Game& game);

struct PolicyReport {
  double accuracy = 0;
  double exploitability = 0;
  SeatOdds against_random;
};

// `policy` has a probability for each row and action. Those of a row's legal actions add up to 1.
PolicyReport evaluate(const PositionTable& table, std::span<const double> policy);

}  // namespace ttt
