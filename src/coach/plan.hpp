// How a proven win is carried out: the moves to the end, with what each does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/facts.hpp"

namespace ttt {

class Budget;
struct Rating;

// Why nothing helps the loser in the end.
enum class Ending : std::uint8_t {
  Unknown,            // The moves stop short of it.
  AtOnce,             // The first move, or the reply to it, ends the game.
  Fork,               // Two ways to win.
  OutOfReach,         // One way, which no piece can get to.
  BlockOpensAnother,  // One way, and the block takes a mark out of another.
  MustGiveWay,        // None yet, but every move opens one.
  NoSafeCell          // Every move makes a line, which loses.
};

struct Plan {
  Mark winner = Mark::X;
  std::vector<Facts> steps{};  // The first is the move that is explained, by either side.
  Ending ending = Ending::Unknown;
  std::size_t decisive_step =
      0;  // The winner's step that brings the ending about, if there is one.
  // The winner's first double threat, if the loser has no choice on the way to it.
  std::optional<std::size_t> fork{};

  [[nodiscard]] std::size_t first_attack() const { return steps.front().mover == winner ? 0 : 1; }
};

// The plan behind a move that is proven to win or to lose. In a solved game it is the fastest win
// against the longest defence. In a larger one it goes as far as the rating's line, plain tactics
// and the `budget`, if any, can take it.
Plan plan_of(const Game& game, const Rating& rating, Budget* budget);

}  // namespace ttt
