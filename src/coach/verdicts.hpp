// One move that was played, set against the best one.
#pragma once

#include "coach/reasons.hpp"

namespace ttt {

struct JudgedMove {
  Move move;
  Mark mark = Mark::X;
  Verdict verdict = Verdict::Unknown;
  Evaluation evaluation{};
  Evaluation best{};           // The worth of the best move in its place.
  std::vector<Move> better{};  // Best first.
  Reason reason{};
  Explanation without_answer{};  // For an error: the reason, without the better move.
  Reason advice{};               // For the first of the better moves, or one that holds out longer.
};

bool is_error(Verdict verdict);

// In these three, `ratings` are those of the moves in the position, best first.
Verdict verdict_on(Move played, const std::vector<Rating>& ratings);

// How much of the expected score it gives up.
double cost_of(Move played, const std::vector<Rating>& ratings);

JudgedMove judge(const Game& game, Move played, Verdict verdict, const std::vector<Rating>& ratings,
                 Budget* budget);

// Converts to the type of the public API.
MoveReview to_move_review(const Game& game, const JudgedMove& move);

// Judges one legal move on its own.
MoveReview review_move(const Game& game, Move played, const Limits& limits);

struct SecondTry {
  bool better = false;
  Explanation explanation{};
};

// Judges a second try in `game`, where `first` was an error. Throws IllegalMove.
SecondTry judge_try(const Game& game, const JudgedMove& first, Move attempt, const Limits& limits);

}  // namespace ttt
