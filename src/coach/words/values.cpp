#include "coach/words/values.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// People count their own moves, this one included.
int own_moves(int plies) { return (plies + 1) / 2; }

int in_percent(double estimate) { return static_cast<int>(std::lround(estimate * 100)); }

}  // namespace

std::string badge(const Evaluation& worth) {
  if (worth.value == Value::Draw) return "=";
  if (worth.value == Value::Unknown) return cat(in_percent(worth.estimate));
  return cat(worth.value == Value::Win ? '+' : '-',
             worth.plies ? cat(own_moves(*worth.plies)) : "");
}

std::string badge_legend(bool guesses) {
  return cat("+2 wins in 2 moves, = draws, -2 loses in 2",
             guesses ? ", 62 is an estimate in percent" : "");
}

namespace words {

std::string claim(const Game& game, const Evaluation& worth, Mark side) {
  if (worth.value == Value::Unknown) {
    return cat(side, "'s chances are about ", in_percent(worth.estimate), "% (estimated).");
  }
  const std::string_view end = is_solved(game) ? "." : " (proven).";
  if (worth.value == Value::Draw) return cat("It is a draw with best play", end);
  const std::string_view verb = worth.value == Value::Win ? " wins " : " loses ";
  if (!worth.plies) return cat(side, verb, "with best play", end);
  if (worth.plies == 1) return cat(side, verb, "at once", end);
  return cat(side, verb, "in ", counted(own_moves(*worth.plies), "move"), end);
}

std::string the_rest(std::span<const Evaluation> rest) {
  if (rest.empty()) return {};
  std::vector<std::string> parts;
  for (const Value value : {Value::Win, Value::Draw, Value::Unknown, Value::Loss}) {
    const auto has_it = [value](const Evaluation& worth) { return worth.value == value; };
    const auto count = std::count_if(rest.begin(), rest.end(), has_it);
    if (count == 0) continue;
    constexpr std::array verbs = {"lose", "draw", "win", "get"};  // By Value.
    std::string part = cat(verbs[static_cast<std::size_t>(value)], count == 1 ? "s" : "");
    if (value == Value::Unknown) {
      const double most = std::find_if(rest.begin(), rest.end(), has_it)->estimate;
      part += cat(' ', in_percent(most), count == 1 ? "%" : "% or less", " (estimated)");
    }
    if (count == std::ssize(rest)) {
      return cat("The other ", count == 1 ? "move" : counted(count, "move"), ' ', part, '.');
    }
    parts.push_back(cat(count, ' ', part));
  }
  return cat("Of the other ", rest.size(), " moves, ", in_words(parts), '.');
}

}  // namespace words
}  // namespace ttt
