#include "coach/advice.hpp"

#include "base/message.hpp"
#include "coach/hindsight.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr std::size_t best_few = 5;

// The rest of the time is for playing out wins and writing the explanations.
constexpr double share_for_values = 0.88;

// The best few leave out proven losses, unless there is nothing else.
std::size_t count_to_show(const Game& game, const std::vector<Rating>& ratings) {
  if (is_solved(game) || shape_of(game).is_3x3() || shape_of(game).falls) return ratings.size();
  const auto loses = [&](std::size_t i) { return ratings[i].evaluation.value == Value::Loss; };
  std::size_t count = 1;
  while (count < std::min(best_few, ratings.size()) && loses(count) == loses(0)) ++count;
  return count;
}

Values values_to_show(const Game& game, const std::vector<Rating>& ratings) {
  const std::size_t count = count_to_show(game, ratings);
  Values values;
  std::vector<Evaluation> rest;

  for (const Rating& rating : ratings) {
    if (values.moves.size() == count) {
      rest.push_back(rating.evaluation);
    } else {
      values.moves.push_back({rating.move, rating.evaluation});
    }
  }

  values.rest = the_rest(rest);
  return values;
}

// Where all is lost, a person would still want to see something blocked.
Move move_to_advise(const Game& game, const std::vector<Rating>& ratings) {
  if (ratings.front().evaluation.value != Value::Loss) return ratings.front().move;
  const auto stops = [&game](Move move) {
    const Facts facts = game.state().facts(move);
    if (facts.blocked() != nullptr) return 3;
    if (facts.outcome || !facts.left().wins.empty()) return -1;
    if (!facts.blocked_threes().empty()) return 2;
    return facts.left().forks.size() < facts.faced().forks.size() ? 1 : 0;
  };
  std::pair<int, Move> most{-2, {}};
  for (const Rating& rating : ratings) {
    if (const int points = stops(rating.move); points > most.first) most = {points, rating.move};
  }
  return most.second;
}

// Goes back through the mover's earlier turns, for one with another move that holds.
std::optional<std::size_t> find_last_chance(Game game, const Limits& limits) {
  Budget budget(is_solved(game) ? Limits{} : limits);

  while (game.moves().size() >= 2) {
    if (!is_solved(game) && !budget.remains()) return std::nullopt;
    game.undo();
    const Move played = game.moves().back();
    game.undo();
    std::vector<Rating> ratings = rate_moves(game, budget, 0.2);
    test_alternatives(game, played, ratings, budget);
    std::erase_if(ratings, [played](const Rating& rating) { return rating.move == played; });
    if (ratings.empty()) continue;
    if (ratings.front().evaluation.estimate >= doubtful_score_drop) return game.moves().size();
  }
  return std::nullopt;
}

}  // namespace

std::string badge_legend(const Values& values) {
  bool has_bare_signs = false;
  bool has_estimates = false;
  for (const auto& [move, worth] : values.moves) {
    const bool is_decisive = worth.value == Value::Win || worth.value == Value::Loss;
    has_bare_signs = has_bare_signs || (is_decisive && !worth.plies);
    has_estimates = has_estimates || worth.value == Value::Unknown;
  }
  std::string legend = tr("+2 wins in 2 moves, = draws, -2 loses in 2");
  if (has_bare_signs) legend = with_detail(legend, tr("+ wins and - loses in the end"));
  return has_estimates ? with_detail(legend, tr("62 is an estimate in percent")) : legend;
}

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
  const PositionAnalysis explanation = explain_position(game, limits);
  Analysis analysis{explanation.evaluation, {}};
  for (const ExplainedMove& each : explanation.moves) {
    analysis.moves.push_back(
        {each.move, each.evaluation, each.reason.text(), each.reason.summary(game.to_move())});
  }
  return analysis;
}

Advice advise(const Game& game, const Limits& limits) {
  Budget budget(limits);
  const std::vector<Rating> ratings = rate_moves(game, budget, share_for_values);
  const Move move = move_to_advise(game, ratings);
  Advice advice{values_to_show(game, ratings),
                explain(game, move, ratings, {.budget = &budget, .is_best = true}).explanation};
  advice.hint.annotations.better = move;
  if (ratings.front().evaluation.value == Value::Loss) {
    advice.last_chance = find_last_chance(game, limits);
  }
  return advice;
}

}  // namespace ttt
