#include "coach/practice/endings.hpp"

#include "game/state.hpp"

namespace ttt {

std::optional<std::vector<Rating>> find_endings(const Game& game, int plies, std::uint64_t nodes,
                                                const Limits& limits) {
  Budget budget({std::numeric_limits<double>::infinity(), limits.cancel, nodes});
  std::vector<Rating> ratings = game.state().make_engine()->find_endings(game, plies, budget);
  if (budget.ran_out() && !game.state().kind().solved) return std::nullopt;
  return ratings;
}

Value prove_move(const Game& game, Move move, std::uint64_t nodes, const Limits& limits) {
  constexpr std::size_t memory = std::size_t{8} << 20U;
  Game after = game;
  after.play(move);
  if (const std::optional<Outcome> outcome = after.outcome()) {
    return value_for(game.to_move(), *outcome);
  }
  Budget budget({std::numeric_limits<double>::infinity(), limits.cancel, nodes});
  return flipped(after.state().make_engine()->solve(after, budget, memory).value);
}

bool wins_within(const Rating& rating, int plies) {
  const Evaluation& worth = rating.evaluation;
  return worth.value == Value::Win && worth.plies && *worth.plies <= plies;
}

}  // namespace ttt
