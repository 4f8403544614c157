#include "coach/advice.hpp"

#include "coach/hindsight.hpp"
#include "coach/words/reviews.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

constexpr std::size_t best_few = 5;

// The rest of the time is for playing out wins and writing the explanations.
constexpr double share_for_values = 0.88;

// The best few leave out proven losses, unless there is nothing else.
std::size_t count_to_show(const Game& game, const std::vector<Rating>& ratings) {
  if (is_solved(game)) return ratings.size();
  const auto loses = [&](std::size_t i) { return ratings[i].evaluation.value == Value::Loss; };
  std::size_t count = 1;
  while (count < std::min(best_few, ratings.size()) && loses(count) == loses(0)) ++count;
  return count;
}

Values values_to_show(const Game& game, const std::vector<Rating>& ratings) {
  const std::size_t count = count_to_show(game, ratings);
  Values values;
  std::vector<Evaluation> rest;
  bool guesses = false;
  for (const Rating& rating : ratings) {
    if (values.moves.size() == count) {
      rest.push_back(rating.evaluation);
    } else {
      values.moves.push_back({rating.move, rating.evaluation});
      guesses = guesses || rating.evaluation.value == Value::Unknown;
    }
  }
  values.legend = badge_legend(guesses);
  values.rest = words::the_rest(rest);
  return values;
}

struct Rescue {
  std::optional<std::size_t> last_chance{};
  bool lost_from_start = false;
};

// Goes back through the mover's earlier turns, for one with another move that holds.
Rescue find_rescue(Game game, const Limits& limits) {
  Budget budget(is_solved(game) ? Limits{} : limits);
  bool all_lost = true;
  while (game.moves().size() >= 2) {
    if (!is_solved(game) && !budget.remains()) return {};
    game.undo();
    const Move played = game.moves().back();
    game.undo();
    std::vector<Rating> ratings = rate_moves(game, budget, 0.2);
    test_alternatives(game, played, ratings, budget);
    std::erase_if(ratings, [played](const Rating& rating) { return rating.move == played; });
    if (ratings.empty()) continue;
    if (ratings.front().evaluation.estimate >= doubtful_score_drop) return {game.moves().size()};
    all_lost = all_lost && ratings.front().evaluation.value == Value::Loss;
  }
  return {std::nullopt, all_lost};
}

}  // namespace

PositionAnalysis explain_position(const Game& game, const Limits& limits) {
  if (game.outcome()) return {};
  Budget budget(limits);
  const std::vector<Rating> ratings = rate_moves(game, budget, share_for_values);
  PositionAnalysis explanation{evaluate_position(ratings), {}, values_to_show(game, ratings)};
  for (const Rating& rating : ratings) {
    Budget part(budget, 0.25);
    const Detail detail{explanation.moves.size() < explanation.shown.moves.size() ? &part
                                                                                  : nullptr};
    explanation.moves.push_back(
        {rating.move, rating.evaluation, explain(game, rating.move, ratings, detail)});
  }
  return explanation;
}

Analysis analyze(const Game& game, const Limits& limits) {
  PositionAnalysis explanation = explain_position(game, limits);
  Analysis analysis{explanation.evaluation, {}};
  for (ExplainedMove& each : explanation.moves) {
    analysis.moves.push_back({each.move, each.evaluation, std::move(each.reason.explanation.text)});
  }
  return analysis;
}

Advice advise(const Game& game, const Limits& limits) {
  Budget budget(limits);
  const std::vector<Rating> ratings = rate_moves(game, budget, share_for_values);
  const Rating& best = ratings.front();
  Advice advice{values_to_show(game, ratings),
                explain(game, best.move, ratings, {&budget}).explanation};
  advice.hint.annotations.better = best.move;
  if (best.evaluation.value != Value::Loss) {
    advice.hint.text = words::hint(game, best.move, advice.hint.text);
    return advice;
  }
  const Rescue rescue = find_rescue(game, limits);
  advice.last_chance = rescue.last_chance;
  advice.hint.text = words::hint_when_lost(game, best.move, advice.hint.text, rescue.last_chance,
                                           rescue.lost_from_start);
  return advice;
}

}  // namespace ttt
