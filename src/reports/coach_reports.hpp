// The keys of `analyze`, `review` and `solve`, for the program's JSON and for both packages. Other
// programs rely on them, so they must not change.
//
// `Object` is anything that takes `object["key"] = value`: a JSON object, or a Python dict.
#pragma once

#include <cmath>

#include "coach/advice.hpp"
#include "coach/words/reviews.hpp"
#include "game/queries.hpp"
#include "reports/nullable.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {

template <class Object>
void add_evaluation(Object& object, const Evaluation& worth) {
  object["value"] = to_string(worth.value);
  object["plies"] = worth.plies;
  if (worth.value == Value::Unknown) object["estimate"] = std::round(worth.estimate * 1000) / 1000;
}

template <class Object>
Object analysis_object(const Game& game, const PositionAnalysis& analysis) {
  Object object;
  object["game"] = game.name();
  object["to_move"] = mover_or_null(game);
  object["outcome"] = name_or_null(game.outcome());
  object["value"] = nullptr;
  object["plies"] = nullptr;
  if (analysis.evaluation) add_evaluation(object, *analysis.evaluation);
  std::vector<Object> moves;
  for (const ExplainedMove& move : analysis.moves) {
    Object& entry = moves.emplace_back();
    entry["move"] = game.to_string(move.move);
    add_evaluation(entry, move.evaluation);
    entry["summary"] = move.reason.summary(game.to_move());
    entry["reason"] = move.reason.text();
    entry["line"] = move_names(game, move.reason.line);
    entry["themes"] = theme_names(move.reason.themes);
  }
  object["moves"] = std::move(moves);
  return object;
}

template <class Object>
Object review_object(const Game& game, const GameReview& review) {
  std::vector<Object> moves;
  for (const JudgedMove& move : review.moves) {
    Object& entry = moves.emplace_back();
    entry["move"] = game.to_string(move.move);
    entry["mark"] = to_string(move.mark);
    entry["verdict"] = to_string(move.verdict);
    entry["better"] = move_names(game, move.better);
    entry["summary"] = move.reason.summary();
    entry["reason"] = move.reason.text();
    entry["advice"] = text_or_null(advice_of(game, move));
    entry["line"] = move_names(game, move.reason.line);
    entry["themes"] = theme_names(move.reason.themes);
  }
  Object object;
  object["outcome"] =
      name_or_null(review.resigned ? win_for(other(*review.resigned)) : game.outcome());
  if (review.resigned) object["resigned"] = to_string(*review.resigned);
  object["decisive"] = review.decisive;
  object["moves"] = std::move(moves);
  return object;
}

template <class Object>
Object solution_object(const Game& game, const Solution& solution, double seconds) {
  Object object;
  object["value"] = to_string(solution.value);
  object["move"] = text_or_null(solution.move ? game.to_string(*solution.move) : "");
  object["nodes"] = solution.nodes;
  object["seconds"] = std::round(seconds * 1e6) / 1e6;
  return object;
}

}  // namespace ttt
