// Why a move is worth what it is. Every sentence rests on a fact or a proof, or is marked a guess.
#pragma once

#include <vector>

#include "coach/explanation.hpp"
#include "coach/themes.hpp"
#include "coach/words/values.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

class Budget;
struct Rating;

struct Reason {
  // The annotations are for the board before the move. The narration starts with the move, or with
  // the winning move if it misses one.
  Explanation explanation{};
  std::vector<Theme> themes{};
  std::vector<Move> line{};  // The moves after it that the reason rests on.
};

struct Detail {
  Budget* budget = nullptr;   // For following a large game's win further than its rating does.
  bool keeps_secret = false;  // The better move is left for the learner to find.
  bool omits_worth = false;   // Leave out the closing sentence on the move's value.
};

// `ratings` are those of every move in `game`, best first, and `move` is one of them.
Reason explain(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail = {});

// The same for a legal move, which is rated within `limits`.
Reason explain(const Game& game, Move move, const Limits& limits);

// `move` must be among them.
const Rating& rating_of(Move move, const std::vector<Rating>& ratings);

}  // namespace ttt
