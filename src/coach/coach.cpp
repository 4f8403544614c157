#include "coach/coach.hpp"

#include "base/text.hpp"
#include "coach/reasons.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// A move is doubtful if it lowers the estimate by this much.
constexpr double much = 0.2;

std::vector<Rating> rate(const Game& game, Limits limits) {
  limits.seconds *= 0.95;  // The rest is for the reasons.
  Budget budget(limits);
  return game.state().make_engine()->rate_all_moves(game, budget);
}

// The best value that some move is proven to have.
Value best_proven(const std::vector<Rating>& ratings) {
  for (const Rating& rating : ratings) {
    if (rating.evaluation.value != Value::Unknown) return rating.evaluation.value;
  }
  return Value::Loss;
}

Verdict judge(const Evaluation& played, const std::vector<Rating>& ratings) {
  const Evaluation position = evaluate_position(ratings);
  if (played.value != Value::Unknown) {
    if (played.value < best_proven(ratings)) return Verdict::Mistake;
    if (played.value == Value::Win && is_better(position, played)) return Verdict::Slow;
    if (played.value == position.value) return Verdict::Good;
  }
  // To go from a fighting chance to a proven loss is much, however small the chance was.
  const double enough = played.value == Value::Loss ? much / 10 : much;
  return position.estimate - played.estimate >= enough ? Verdict::Doubtful : Verdict::Unknown;
}

std::vector<Rating> better_moves(Verdict verdict, std::vector<Rating> ratings) {
  const Evaluation best = ratings.front().evaluation;
  const Value kept = best_proven(ratings);
  std::erase_if(ratings, [&](const Rating& rating) {
    const Evaluation& worth = rating.evaluation;
    if (verdict == Verdict::Mistake) return worth.value != kept;
    if (verdict == Verdict::Slow) return is_better(best, worth);
    return verdict != Verdict::Doubtful || worth.value == Value::Loss ||
           best.estimate - worth.estimate > much / 4;
  });
  return ratings;
}

std::string advise(const Game& game, const std::vector<Rating>& better,
                   const std::vector<Rating>& all) {
  if (better.empty()) return {};
  std::vector<Move> shown = moves_of(better);
  shown.resize(std::min<std::size_t>(shown.size(), 4));
  const std::string names = in_words(move_names(game, shown), "or");
  const std::string first = shown.size() > 1 ? game.to_string(shown.front()) + ": " : "";
  return cat("Better was ", names, ". ", first,
             explain(game, better.front().move, all).telling.text);
}

}  // namespace

std::string to_string(Verdict verdict) {
  constexpr std::array names = {"good", "slow", "mistake", "doubtful", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

Analysis analyze(const Game& game, const Limits& limits) {
  if (game.outcome()) return {};
  const std::vector<Rating> ratings = rate(game, limits);
  Analysis analysis{evaluate_position(ratings), {}};
  for (const Rating& rating : ratings) {
    analysis.moves.push_back(
        {rating.move, rating.evaluation, explain(game, rating.move, ratings).telling.text});
  }
  return analysis;
}

std::string hint_text(const Game& game, const Analysis& analysis) {
  const MoveAnalysis& best = analysis.moves.front();
  return cat("Hint: ", game.to_string(best.move), ". ", best.reason);
}

Limits limits_in_review(Limits limits) {
  limits.seconds /= 5;
  return limits;
}

MoveReview review_move(const Game& game, Move played, const Limits& limits) {
  const std::vector<Rating> ratings = rate(game, limits);
  const Rating& rating = *std::find_if(ratings.begin(), ratings.end(),
                                       [&](const Rating& each) { return each.move == played; });
  const Verdict verdict = judge(rating.evaluation, ratings);
  const std::vector<Rating> better = better_moves(verdict, ratings);
  std::string advice = advise(game, better, ratings);
  const Rating& best = ratings.front();
  if (verdict == Verdict::Good && rating.evaluation.plies &&
      is_better(best.evaluation, rating.evaluation)) {
    advice = game.to_string(best.move) + " would have held out longer.";
  }
  return {played,
          game.to_move(),
          verdict,
          rating.evaluation,
          moves_of(better),
          explain(game, rating.move, ratings).telling.text,
          advice};
}

Review review(const Game& game, const Limits& limits) {
  return review_each(game, limits, [](std::size_t) {});
}

Review review_each(const Game& game, const Limits& limits,
                   const std::function<void(std::size_t)>& progress) {
  std::vector<MoveReview> moves;
  Game position = game_after(game, 0);
  for (const Move move : game.moves()) {
    MoveReview judged = review_move(position, move, limits);
    if (limits.cancelled()) break;
    moves.push_back(std::move(judged));
    position.play(move);
    progress(moves.size());
  }
  return conclude(game, std::move(moves));
}

bool is_error(Verdict verdict) {
  return verdict == Verdict::Mistake || verdict == Verdict::Doubtful;
}

// A won game is decided by the loser's last error, and a drawn one by the last win let go, or
// put off until the position repeated.
Review conclude(const Game& game, std::vector<MoveReview> moves) {
  Review review{std::move(moves), std::nullopt};
  const std::optional<Outcome> outcome = game.outcome();
  if (!outcome || review.moves.size() < game.moves().size()) return review;
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const MoveReview& move = review.moves[i];
    const Value result = value_for(move.mark, *outcome);
    const bool fits = move.evaluation.value == result ||
                      (move.evaluation.value == Value::Unknown && result == Value::Loss);
    const bool dawdled = move.verdict == Verdict::Slow && result == Value::Draw;
    if ((is_error(move.verdict) && fits) || dawdled) review.decisive = i;
  }
  return review;
}

std::string summary(const Game& game, const Review& review) {
  if (review.decisive) {
    const MoveReview& move = review.moves[*review.decisive];
    return cat("Move ", *review.decisive + 1, " (", move.mark, " plays ", game.to_string(move.move),
               move.verdict == Verdict::Mistake ? ") " : ") probably ", "decided the game.");
  }
  const auto errors = std::count_if(review.moves.begin(), review.moves.end(),
                                    [](const MoveReview& move) { return is_error(move.verdict); });
  if (errors > 0) return cat("The coach found ", counted(errors, "weak move"), '.');
  return is_solved(game) ? "Nobody made a mistake." : "The coach found no mistake.";
}

std::string heading(const Game& game, const MoveReview& move, std::size_t index) {
  std::string verdict = move.verdict == Verdict::Unknown ? "no verdict" : cat(move.verdict);
  if (move.verdict == Verdict::Good && move.evaluation.value == Value::Loss) {
    verdict = "already lost";
  }
  return cat(index + 1, ". ", move.mark, ' ', game.to_string(move.move), ": ", verdict, '.');
}

double score_for_x(const MoveReview& move) {
  return move.mark == Mark::X ? move.evaluation.estimate : 1 - move.evaluation.estimate;
}

Attempt try_again(const Game& game, Move first_try, Move attempt, const Limits& limits) {
  require_legal(game, attempt);
  const std::string name = game.to_string(attempt);
  if (attempt == first_try) return {false, cat(name, " is the move you played. Try another.")};
  const MoveReview judged = review_move(game, attempt, limits);
  if (is_error(judged.verdict)) {
    return {false, cat("Not ", name, ". ", judged.reason, " Try again.")};
  }
  const bool sure = judged.verdict != Verdict::Unknown;
  return {true, cat("Yes, ", name, sure ? " is" : " looks", " better! ", judged.reason)};
}

}  // namespace ttt
