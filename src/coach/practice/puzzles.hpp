// Puzzles, which the solver finds in seeded games. Searches are limited by nodes and not by time,
// so a seed always gives the same puzzle.
#pragma once

#include "coach/practice/exercise.hpp"

namespace ttt {

struct PuzzleRequest {
  std::string game;
  std::uint64_t seed = 0;
  // 0 is a win in 1, 1 a save from a loss in 1, 2 a win in 2, and so on. Where the game has no such
  // puzzle to hand, the nearest will do.
  int difficulty = 2;
  std::optional<Theme> theme{};
  std::vector<std::string> seen{};  // The boards that must not come again, sorted.

  void exclude(const Game& position);
};

struct Puzzle {
  Exercise exercise;  // To win or to save. For a save, every other move is proven to lose.
  std::vector<Move> solutions;
  std::vector<Theme> themes;  // Those that all the solutions share.
  int difficulty = 0;
};

// The seed of a run's puzzles, which are numbered from 0.
inline std::uint64_t puzzle_seed(std::uint64_t seed, int number) {
  return Random(seed, number).next();
}

// One step up from `requested` if solved, else one down. If `found` was much easier than requested,
// the step is taken from two below its difficulty, for variety.
int difficulty_after(int requested, const Puzzle& found, bool solved);

// Each solution of a save is proven to hold. Throws InvalidInput if there is none.
Puzzle find_puzzle(PuzzleRequest request, const Limits& limits);

// The puzzle of a link. Throws InvalidInput if it is none, or if the position is lost.
Puzzle puzzle_at(const Game& position, Goal goal, int plies, const Limits& limits);

// "win" or "save".
std::string to_string(Goal goal);

}  // namespace ttt
