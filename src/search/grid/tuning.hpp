// How the grids' alpha-beta spends its depth. The numbers come from SPSA in self-play, and
// `scripts/train gomoku tune` goes on from them.
#pragma once

namespace ttt {

// Depths are in sixteenths of a ply, and scores in 256ths of the log odds.
struct Tuning {
  static constexpr int ply = 16;

  // The depth that a forcing move takes. Any other takes a ply, and the block of a four none.
  int four_cost = 11;
  int three_cost = 10;    // An open three.
  int defence_cost = 10;  // The answer to one.

  // Reductions of the moves after the first.
  int policy_reduction = 15;   // For each unit of log odds that a move is behind the likeliest.
  int late_reduction = 7;      // For each doubling of the number of moves tried before it.
  int deficit_reduction = 19;  // When the position's value is a unit or more below alpha.
  int main_line_relief = 9;    // This much less on the principal variation.
  int pruning_depth = 30;      // A move that is reduced this far beyond the horizon is left out.

  int unknown_reduction = 20;  // Of a deep node for which the table has no move.
  int futility_margin = 100;   // For each ply: a value this far above beta is taken on trust.
  int razor_margin = 187;      // For each ply: a value this far below alpha costs a ply.
  int window = 64;             // Half the width of the first aspiration window.

  // What earlier cut-offs add to a move's policy.
  int history_limit = 420;  // At most, for all of its cell's.
  int killer = 160;         // For the last one at the same height.
  int counter = 340;        // For the last one in answer to the same move.
};

}  // namespace ttt
