/// @file
/// Proofs of who wins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "tictactoe/analysis.hpp"

namespace ttt {

/// How far solve() has come.
struct SolveProgress {
  std::uint64_t nodes = 0;  ///< The positions searched.
  /// How many of `moves` the present stage of the proof has ruled out. The hardest come first, and
  /// a later stage starts again from none.
  int refuted = 0;
  int moves = 0;  ///< The moves that the stage has to consider; 0 where the search does not tell.
};

/// What solve() may use beside its limits.
struct SolveOptions {
  std::size_t memory = 256'000'000;  ///< The most bytes that its tables may grow to.
  /// From 1 to 256; only larger plain grids use more than one. With more, the value is the same,
  /// but the move and the count of nodes may differ from run to run.
  int threads = 1;
  /// If given, it is called about ten times a second, on the thread that called solve().
  std::function<void(const SolveProgress&)> on_progress{};
};

/// What solve() has proven.
struct Solution {
  Value value = Value::Unknown;  ///< For the side to move.
  std::optional<Move> move{};    ///< A move that keeps the value. A win always has one.
  std::uint64_t nodes = 0;       ///< The positions searched.
};

/// Searches until the value of `game` is proven, or `limits` end it and the value is Unknown.
/// @throws InvalidInput if the game is over, or the number of threads is out of range.
Solution solve(const Game& game, const Limits& limits = {}, const SolveOptions& options = {});

}  // namespace ttt
