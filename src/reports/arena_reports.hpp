// The keys of `match` and `check`, in the manner of coach_reports.hpp.
#pragma once

#include "arena/check.hpp"
#include "base/text.hpp"
#include "game/queries.hpp"
#include "reports/nullable.hpp"

namespace ttt {

template <class Object>
Object with_tally(Object object, const Tally& tally) {
  object["wins"] = tally.wins;
  object["draws"] = tally.draws;
  object["losses"] = tally.losses;
  return object;
}

template <class Object>
Object match_object(const MatchResult& result) {
  Object forfeits;
  forfeits["a"] = result.forfeits_a;
  forfeits["b"] = result.forfeits_b;
  Object object;
  object["games"] = result.total().games();
  object = with_tally(std::move(object), result.total());
  object["forfeits"] = forfeits;
  object["score"] = result.score();
  object["interval"] = result.interval();
  object["as_first"] = with_tally(Object(), result.as_first);
  object["as_second"] = with_tally(Object(), result.as_second);
  object["distinct"] = result.distinct;
  object["elo"] = result.elo();
  object["sprt"] = nullptr;
  if (result.sprt) object["sprt"] = result.sprt == Hypothesis::H0 ? "H0" : "H1";
  return object;
}

template <class Object>
Object odds_object(const Odds& odds) {
  Object object;
  object["win"] = odds.win;
  object["draw"] = odds.draw;
  object["loss"] = odds.loss;
  return object;
}

template <class Object>
std::optional<Object> seat_odds_object(const Findings& findings, bool best) {
  Object seats;
  for (const CheckSeat seat : both_seats) seats[cat("as_", seat).c_str()] = nullptr;
  for (const CheckSeat seat : findings.seats) {
    const std::optional<Odds> odds = findings.odds_in(seat, best);
    if (!odds) return std::nullopt;
    seats[cat("as_", seat).c_str()] = odds_object<Object>(*odds);
  }
  if (findings.seats.empty()) return std::nullopt;
  return seats;
}

template <class Object>
Object check_object(const Game& game, const std::string& bot, const Findings& findings) {
  const CheckResult& result = findings.result;
  std::vector<Object> mistakes;
  for (const Mistake& mistake : result.mistakes) {
    Object& entry = mistakes.emplace_back();
    entry["moves"] = move_names(game, mistake.moves);
    entry["played"] = game.to_string(mistake.played);
    entry["better"] = move_names(game, mistake.better);
    entry["reason"] = mistake.reason;
  }
  Object object;
  object["bot"] = bot;
  object["verdict"] = to_string(result.grade);
  object["positions"] = result.positions;
  object["varies"] = result.varies;
  object["sampled"] = result.sampled;
  object["error"] = text_or_null(result.error);
  object["against_random"] = seat_odds_object<Object>(findings, false);
  object["best_against_random"] = seat_odds_object<Object>(findings, true);
  object["mistakes"] = std::move(mistakes);
  object["losing_game"] = nullptr;
  if (result.grade == Grade::Beatable) object["losing_game"] = move_names(game, result.losing_game);
  object["seats"] = findings.seat_names();
  object["correct"] = findings.correct;
  return object;
}

}  // namespace ttt
