#include "coach/verdicts.hpp"

#include "base/contains.hpp"
#include "coach/hindsight.hpp"
#include "coach/words/phrasings.hpp"
#include "coach/words/reviews.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// The best value that some move is proven to have.
Value best_proven(const std::vector<Rating>& ratings) {
  for (const Rating& rating : ratings) {
    if (rating.evaluation.value != Value::Unknown) return rating.evaluation.value;
  }
  return Value::Loss;
}

std::vector<Move> better_moves(Move played, Verdict verdict, std::vector<Rating> ratings) {
  const Evaluation best = ratings.front().evaluation;
  const Value kept = best_proven(ratings);
  std::erase_if(ratings, [&](const Rating& rating) {
    const Evaluation& worth = rating.evaluation;
    if (verdict == Verdict::Mistake) return worth.value != kept;
    if (verdict == Verdict::Slow) return is_better(best, worth);
    return verdict != Verdict::Doubtful || worth.value == Value::Loss || rating.move == played ||
           best.estimate - worth.estimate > doubtful_score_drop / 4;
  });
  return moves_of(ratings);
}

Reason advice_on(const Game& game, const JudgedMove& judged, const std::vector<Rating>& ratings,
                 Budget* budget) {
  if (judged.better.empty()) {
    const bool hurries = judged.verdict == Verdict::Good && judged.evaluation.plies &&
                         is_better(judged.best, judged.evaluation);
    if (!hurries) return {};
    const Sentence longer{&says::holds_out_longer, game.state().kind().shape, judged.mark,
                          judged.move, ratings.front().move};
    return {{longer}, {longer}};
  }
  Reason advice = explain(game, judged.better.front(), ratings, {budget});
  advice.explanation.annotations.better = judged.better.front();
  return advice;
}

}  // namespace

std::string to_string(Verdict verdict) {
  constexpr std::array names = {"good", "slow", "mistake", "doubtful", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

bool is_error(Verdict verdict) {
  return verdict == Verdict::Mistake || verdict == Verdict::Doubtful;
}

Verdict verdict_on(Move played, const std::vector<Rating>& ratings) {
  const Evaluation& worth = rating_of(played, ratings).evaluation;
  const Evaluation position = evaluate_position(ratings);
  if (worth.value != Value::Unknown) {
    if (worth.value < best_proven(ratings)) return Verdict::Mistake;
    if (worth.value == Value::Win && is_better(position, worth)) return Verdict::Slow;
    if (worth.value == position.value) return Verdict::Good;
  }
  // Turning even a small chance into a proven loss is serious, so the threshold is lower.
  const double enough = worth.value == Value::Loss ? doubtful_score_drop / 10 : doubtful_score_drop;
  return cost_of(played, ratings) >= enough ? Verdict::Doubtful : Verdict::Unknown;
}

double cost_of(Move played, const std::vector<Rating>& ratings) {
  return ratings.front().evaluation.estimate - rating_of(played, ratings).evaluation.estimate;
}

JudgedMove judge(const Game& game, Move played, Verdict verdict, const std::vector<Rating>& ratings,
                 Budget* budget) {
  JudgedMove judged{played,
                    game.to_move(),
                    verdict,
                    rating_of(played, ratings).evaluation,
                    ratings.front().evaluation,
                    better_moves(played, verdict, ratings),
                    explain(game, played, ratings, {budget})};
  if (!judged.better.empty()) {
    judged.without_answer = explain(game, played, ratings, {budget, true}).explanation;
  }
  judged.advice = advice_on(game, judged, ratings, budget);
  return judged;
}

MoveReview to_move_review(const Game& game, const JudgedMove& move) {
  return {move.move,   move.mark,          move.verdict,          move.evaluation,
          move.better, move.reason.text(), advice_of(game, move), move.reason.summary()};
}

MoveReview review_move(const Game& game, Move played, const Limits& limits) {
  Budget budget(limits);
  const std::vector<Rating> ratings = rate_moves(game, budget, 0.9);
  return to_move_review(game, judge(game, played, verdict_on(played, ratings), ratings, &budget));
}

// The second try is compared with the review's values, which used hindsight, and is searched as
// deeply as the review's better move was.
SecondTry judge_try(const Game& game, const JudgedMove& first, Move attempt, const Limits& limits) {
  game.state().require_legal(attempt);
  if (attempt == first.move) {
    return {false, {{&says::same_try, game.state().kind().shape, first.mark, attempt}}};
  }
  Budget budget(limits);
  std::vector<Rating> ratings = rate_moves(game, budget, 0.3);
  const bool is_listed = contains(first.better, attempt);
  if (Budget part(budget, 0.8); !is_listed) look_deeper(game, attempt, ratings, part);

  const Evaluation worth = rating_of(attempt, ratings).evaluation;
  const bool is_as_good = worth.estimate >= first.best.estimate - (doubtful_score_drop / 2) &&
                          worth.estimate > first.evaluation.estimate;
  const bool better = worth.value != Value::Loss && (is_listed || is_as_good);
  return {better, explain(game, attempt, ratings, {&budget, !better, better}).explanation};
}

}  // namespace ttt
