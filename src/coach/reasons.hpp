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
  // The main thing. Its narration starts with the move, or with the winning move if it misses one.
  Explanation explanation{};
  std::vector<Sentence> whole{};  // The main thing, the other effects, the plan and the worth.
  std::vector<Theme> themes{};
  std::vector<Move> line{};  // The moves after it that the reason rests on.

  [[nodiscard]] std::string summary(Reader reader = {}) const {
    return explanation.sentence.text(reader);
  }
  [[nodiscard]] std::string text(Reader reader = {}) const { return text_of(whole, reader); }
};

struct Detail {
  Budget* budget = nullptr;   // For following a large game's win further than its rating does.
  bool keeps_secret = false;  // The better move is left for the learner to find.
  bool is_right = false;      // It does what was asked, so it is not set against a better one.
  bool is_best = false;       // It is advised, even if others are rated as high.
};

// `ratings` are those of every move in `game`, best first, and `move` is one of them.
Reason explain(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail = {});

// The same for a legal move, which is rated within `limits`.
Reason explain(const Game& game, Move move, const Limits& limits);

}  // namespace ttt
