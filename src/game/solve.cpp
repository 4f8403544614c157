#include "tictactoe/solve.hpp"

#include "base/clock.hpp"
#include "game/state.hpp"

namespace ttt {

Solution solve(const Game& game, const Limits& limits, const SolveOptions& options) {
  if (game.outcome()) throw InvalidInput("The game is over, so there is nothing to solve.");
  if (options.threads < 1 || options.threads > 256) {
    throw InvalidInput("The number of threads must be from 1 to 256.");
  }
  constexpr double between_reports = 0.1;
  double reported = now();
  Budget budget(limits, Budget::unlimited, [&](std::uint64_t nodes) {
    if (!options.on_progress || now() < reported + between_reports) return;
    reported = now();
    options.on_progress({nodes, budget.root_progress().refuted, budget.root_progress().moves});
  });
  budget.allow_threads(options.threads);
  const Proof proof = game.state().make_engine()->solve(game, budget, options.memory);
  return {proof.value, proof.move, budget.used()};
}

}  // namespace ttt
