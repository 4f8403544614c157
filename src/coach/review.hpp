// The review of a whole game. Each position is first rated alone, in any order. The conclusion
// then goes backwards from the end, and carries what it learns to the moves before.
#pragma once

#include <functional>

#include "coach/verdicts.hpp"
#include "search/rating.hpp"

namespace ttt {

struct GameReview {
  std::vector<JudgedMove> moves{};
  std::optional<std::size_t> decisive{};  // In a lost game, the turning point.
  std::vector<std::size_t> moments{};     // The few moves that mattered: that one, then the rest.
  std::optional<Mark> resigned{};
  bool resigned_too_soon = false;  // It is proven that the game was not lost.
};

// The ratings of one position's moves, best first.
struct RatedPosition {
  std::vector<Rating> moves{};
};

// During play a review must not keep anyone waiting, so each position gets part of the time.
Limits limits_in_play(Limits limits);

// How many positions of `game` are to be rated: one before each move, and the last if it runs.
std::size_t positions_to_rate(const Game& game);

// In these three, `limits` are those for one move of the review.
RatedPosition rate_for_review(const Game& position, const Limits& limits);

// `positions` are the first ones of `game`, in order. If some are missing, so are their moves.
GameReview conclude(const Game& game, std::vector<RatedPosition> positions, const Limits& limits,
                    std::optional<Mark> resigned = {});

// Both steps. `progress` is called with the number of positions rated so far.
GameReview review_game(const Game& game, const Limits& limits,
                       const std::function<void(std::size_t)>& progress = {},
                       std::optional<Mark> resigned = {});

// conclude(), with a budget for looking deeper.
GameReview conclude_within(Budget& budget, const Game& game, std::vector<RatedPosition> positions,
                           std::optional<Mark> resigned = {});

// Whether a learner could gain by looking for a better move than the one at `index`.
bool is_worth_a_try(const GameReview& review, std::size_t index);

}  // namespace ttt
