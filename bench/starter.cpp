// Whether master, as the starter, ever lets go of a game that is won from the start.
#include <benchmark/benchmark.h>

#include "base/clock.hpp"
#include "tictactoe/player.hpp"

namespace ttt {
namespace {

// The defence changes from move to move, and is mostly as stubborn as a short search can be.
Move defend(const Game& game, Random& random) {
  constexpr std::array levels = {Level::Medium, Level::Hard, Level::Master, Level::Master};
  Context context{Random(random.next()), {1e6, nullptr, 10'000}};
  const bool strays = game.moves().size() < 8 && random.below(3) == 0;
  return make_computer(strays ? Level::Easy : levels[random.below(levels.size())])
      ->choose(game, context);
}

// The arguments are the number of games, and master's milliseconds for a move.
void master_starts(benchmark::State& state, const char* name) {
  Random random(1);
  int wins = 0;
  double slowest = 0;
  while (state.KeepRunning()) {
    for (int round = 0; round < state.range(0); ++round) {
      const std::unique_ptr<Player> master = make_computer(Level::Master);
      Context context{Random(random.next()), {static_cast<double>(state.range(1)) / 1000}};
      Game game(name);
      while (!game.outcome()) {
        const double start = now();
        game.play(master->choose(game, context));
        slowest = std::max(slowest, now() - start);
        if (!game.outcome()) game.play(defend(game, random));
      }
      wins += game.outcome() == win_for(game.first()) ? 1 : 0;
    }
  }
  state.counters["wins"] = wins;
  state.counters["slowest_move"] = slowest;
}

// A fifth of the usual second stands for a slow phone.
void once(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->Unit(benchmark::kSecond)->Args({1000, 200});
}

BENCHMARK_CAPTURE(master_starts, qubic, "qubic")->Apply(once);
BENCHMARK_CAPTURE(master_starts, four_in_a_row, "four-in-a-row")->Apply(once);

}  // namespace
}  // namespace ttt
