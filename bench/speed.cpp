// How fast the library is, each figure beside its naive or baseline counterpart.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "base/clock.hpp"
#include "baselines.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "naive.hpp"
#include "search/ultimate/tree.hpp"
#include "tictactoe/arena.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

void random_games_naive(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) {
    for (naive::Game game("classic"); game.outcome.empty();) {
      const std::vector<std::string> moves = game.moves();
      game = game.after(moves[random.below(static_cast<int>(moves.size()))]);
    }
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(random_games_naive);

void random_games_threads(benchmark::State& state) {
  constexpr int games = 5'000'000;
  const auto player = [] { return make_computer(Level::Random); };
  while (state.KeepRunningBatch(games)) {
    match(Game(), player, player, {games, static_cast<int>(state.range(0))});
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(random_games_threads)
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Repetitions(9)
    ->ReportAggregatesOnly();

// The slowest move of any level, in its games against itself.
void slowest_classic_move(benchmark::State& state) {
  double slowest = 0;
  Context context;
  while (state.KeepRunning()) {
    for (const Level level : all_levels) {
      Computer computer(level);
      Game game;
      for (computer.prepare(game); !game.outcome();) {
        const double start = now();
        game.play(computer.choose(game, context));
        slowest = std::max(slowest, now() - start);
      }
    }
  }
  state.counters["slowest_ms"] = 1000 * slowest;
}
BENCHMARK(slowest_classic_move)->Iterations(200);

void solve_naive_4x3(benchmark::State& state) {
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(naive::Solver().position(naive::Game("4,3,3")));
  }
}
BENCHMARK(solve_naive_4x3)->Unit(benchmark::kMillisecond);

void solve_4x3(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(solve(Game("4,3,3"), {}));
}
BENCHMARK(solve_4x3)->Unit(benchmark::kMillisecond);

// Positions of every length, with most of them early, where proofs are hardest.
void analyze_1000(benchmark::State& state, const char* name) {
  Random random(1);
  double slowest = 0;
  int unproven = 0;
  while (state.KeepRunning()) {
    Game game(name);
    for (int plies = random.below(1 + random.below(shape_of(game).cells()));
         plies > 0 && !game.outcome(); --plies) {
      game.play(random.pick(game.legal_moves()));
    }
    if (game.outcome()) game.undo();
    const double start = now();
    for (const MoveAnalysis& move : analyze(game).moves) {
      unproven += move.evaluation.value == Value::Unknown ? 1 : 0;
    }
    slowest = std::max(slowest, now() - start);
  }
  state.counters["slowest_ms"] = 1000 * slowest;
  state.counters["unproven_moves"] = unproven;
}
BENCHMARK_CAPTURE(analyze_1000, 4_4_3, "4,4,3")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyze_1000, 4_4_4, "4,4,4")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyze_1000, 5_5_3, "5,5,3")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyze_1000, 5_5_4, "5,5,4")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analyze_1000, 5_5_5, "5,5,5")->Iterations(1000)->Unit(benchmark::kMillisecond);

void ultimate_playouts_baseline(benchmark::State& state) {
  PlainTreeSearch player;
  Context context;
  while (state.KeepRunning()) player.choose(Game("ultimate"), context);
  state.SetItemsProcessed(player.playouts());
}
BENCHMARK(ultimate_playouts_baseline)->Iterations(1)->Unit(benchmark::kMillisecond);

// Every position one move on from those of a random game, as the tree search scores them.
void ultimate_evaluations(benchmark::State& state, Kernels kernels) {
  const Ultimate rules(Ultimate::Tiebreak::Majority);
  const Network network(Network::learnt_weights(), kernels);
  Random random(1);
  Ultimate::Position position;
  MoveList moves;
  std::int64_t scored = 0;
  while (state.KeepRunning()) {
    const Network::Accumulator accumulator(network, rules, position);
    moves.clear();
    Ultimate::list_moves(position, moves);
    for (const Move move : moves) {
      const Ultimate::Position after = played(rules, position, move);
      if (after.outcome) continue;
      benchmark::DoNotOptimize(accumulator.evaluate(after, move));
      ++scored;
    }
    rules.advance(position, random.pick(moves.span()));
    if (position.outcome) position = {};
  }
  state.SetItemsProcessed(scored);
}
BENCHMARK_CAPTURE(ultimate_evaluations, plain, plain_kernels());
BENCHMARK_CAPTURE(ultimate_evaluations, fastest, fastest_kernels());

void ultimate_tree_steps(benchmark::State& state, Kernels kernels) {
  constexpr int steps = 100'000;
  const Ultimate rules(Ultimate::Tiebreak::Majority);
  const Network network(Network::learnt_weights(), kernels);
  Tree tree(rules, network);
  while (state.KeepRunningBatch(steps)) {
    Budget budget({1e9}, steps);
    tree.forget();
    tree.go_to(Ultimate::start(Mark::X));
    tree.grow(budget);
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(ultimate_tree_steps, plain, plain_kernels());
BENCHMARK_CAPTURE(ultimate_tree_steps, fastest, fastest_kernels());

void ultimate_network_setup(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(Network(Network::learnt_weights()));
}
BENCHMARK(ultimate_network_setup)->Unit(benchmark::kMillisecond);

// Master's longest move in a game against itself, as a share of the 0.1 s that it is given.
void longest_move(benchmark::State& state, const char* name) {
  const auto master = make_computer(Level::Master);
  Context context{Random(1), {0.1}};
  double longest = 0;
  while (state.KeepRunning()) {
    for (Game game(name); !game.outcome() && game.moves().size() < 60;) {
      const double start = now();
      game.play(master->choose(game, context));
      longest = std::max(longest, now() - start);
    }
  }
  state.counters["share_of_time"] = longest / context.limits.seconds;
}
BENCHMARK_CAPTURE(longest_move, 7_7_5, "7,7,5")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longest_move, 19_19_5, "19,19,5")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longest_move, ultimate, "ultimate")->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ttt
