// The coach's services to the front ends, beside the public analyze() and review().
#pragma once

#include <functional>
#include <string>

#include "tictactoe/analysis.hpp"

namespace ttt {

// "Hint: B2. Blocks the line A1–C3. ..." The game must be running.
std::string hint_text(const Game& game, const Analysis& analysis);

// During play a review must not keep anyone waiting, so each position gets part of the time.
Limits limits_in_review(Limits limits);

// Judges `played`, a legal move in `game`.
MoveReview review_move(const Game& game, Move played, const Limits& limits);

// review(), which calls `progress` with the number of moves judged so far.
Review review_each(const Game& game, const Limits& limits,
                   const std::function<void(std::size_t)>& progress);

// Whether the verdict is one that is worth trying again.
bool is_error(Verdict verdict);

// The review of a game whose moves have been judged one by one.
Review conclude(const Game& game, std::vector<MoveReview> moves);

// A sentence on what decided the game.
std::string summary(const Game& game, const Review& review);

// "3. X C3: good."
std::string heading(const Game& game, const MoveReview& move, std::size_t index);

// X's expected score after the move, from 0 to 1.
double score_for_x(const MoveReview& move);

struct Attempt {
  bool better = false;
  std::string message;
};

// Judges a second try, in the position of `game`, at the move that was `first_try`.
Attempt try_again(const Game& game, Move first_try, Move attempt, const Limits& limits);

}  // namespace ttt
