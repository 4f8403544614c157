#include "coach/words/values.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "coach/words/phrasings.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

int in_percent(double estimate) { return static_cast<int>(std::lround(estimate * 100)); }

const Phrasing& phrasing_of(const Evaluation& worth) {
  if (worth.value == Value::Draw) return says::is_draw;
  if (worth.value == Value::Win) return worth.plies ? says::wins_in : says::wins_at_best;
  return worth.plies ? says::loses_in : says::loses_at_best;
}

}  // namespace

std::string badge(const Evaluation& worth) {
  if (worth.value == Value::Draw) return "=";
  if (worth.value == Value::Unknown) return cat(in_percent(worth.estimate));
  return cat(worth.value == Value::Win ? '+' : '-',
             worth.plies ? cat(own_moves(*worth.plies)) : "");
}

std::vector<Sentence> worth_in_words(const Game& game, const Evaluation& worth) {
  if (worth.value == Value::Unknown) {
    return {{.phrasing = &says::has_chances,
             .side = game.to_move(),
             .count = in_percent(worth.estimate)}};
  }
  std::vector<Sentence> said = {{.phrasing = &phrasing_of(worth),
                                 .side = game.to_move(),
                                 .count = own_moves(worth.plies.value_or(0))}};
  if (!is_solved(game)) said.push_back({&says::is_proven});
  return said;
}

std::vector<Sentence> the_rest(std::span<const Evaluation> rest) {
  constexpr std::array by_value = {&says::others_lose, &says::others_draw, &says::others_win,
                                   &says::others_get};
  std::vector<Sentence> said;
  for (const Value value : {Value::Win, Value::Draw, Value::Loss, Value::Unknown}) {
    const auto has_it = [value](const Evaluation& worth) { return worth.value == value; };
    const auto best = std::find_if(rest.begin(), rest.end(), has_it);
    if (best == rest.end()) continue;
    const auto count = static_cast<int>(std::count_if(best, rest.end(), has_it));
    said.push_back({.phrasing = by_value[static_cast<std::size_t>(value)],
                    .count = value == Value::Unknown ? in_percent(best->estimate) : count});
  }
  return said;
}

}  // namespace ttt
