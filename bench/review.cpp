// Whether the review finds where a large game was lost, and how long it keeps a player waiting.
#include "coach/review.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

#include "base/clock.hpp"
#include "game/queries.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

// Hard and medium search by nodes, so a seed gives the same game on any machine.
Game seeded_game(const char* name, std::uint64_t seed) {
  const std::array players = {make_computer(Level::Medium), make_computer(Level::Hard)};
  Context context{Random(seed), {1e6}};
  Game game(name);
  while (!game.outcome()) {
    game.play(players[(game.moves().size() + seed) % 2]->choose(game, context));
  }
  return game;
}

// Whether a search five times as long as a move's proves that the advised move loses too.
bool is_refuted(const Game& game, const GameReview& review, Limits limits) {
  Game after = game_after(game, *review.decisive);
  after.play(review.moves[*review.decisive].better.front());
  limits.seconds *= 5;
  return !after.outcome() && solve(after, limits, {std::size_t{64} << 20U}).value == Value::Win;
}

// The argument is the time for each move, in milliseconds. In play it is 200.
void turning_points(benchmark::State& state, const char* name) {
  const Limits limits{static_cast<double>(state.range(0)) / 1000};
  std::uint64_t seed = 0;
  while (state.KeepRunning()) {
    Game game = seeded_game(name, ++seed);
    while (game.outcome() == Outcome::Draw) game = seeded_game(name, ++seed);
    const GameReview review = review_game(game, limits);
    const bool found = review.decisive && !review.moves[*review.decisive].better.empty();
    state.counters["found"] += found ? 1 : 0;
    state.counters["refuted"] += found && is_refuted(game, review, limits) ? 1 : 0;
    state.counters["moves"] += static_cast<double>(game.moves().size());
  }
}

// The longest wait among five games of 60 moves or more, each cut to 60.
void sixty_moves_in_play(benchmark::State& state, const char* name) {
  std::uint64_t seed = 0;
  double longest = 0;
  while (state.KeepRunning()) {
    Game game = seeded_game(name, ++seed);
    while (game.moves().size() < 60) game = seeded_game(name, ++seed);
    const double start = now();
    benchmark::DoNotOptimize(review_game(game_after(game, 60), limits_in_play({})));
    longest = std::max(longest, now() - start);
  }
  state.counters["longest_seconds"] = longest;
}

void hundred_losses(benchmark::internal::Benchmark* run) {
  run->Arg(40)->Iterations(100)->Unit(benchmark::kSecond);
}

void five_games(benchmark::internal::Benchmark* run) {
  run->Iterations(5)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(turning_points, gomoku, "gomoku")->Apply(hundred_losses);
BENCHMARK_CAPTURE(turning_points, ultimate, "ultimate")->Apply(hundred_losses);
BENCHMARK_CAPTURE(sixty_moves_in_play, gomoku, "gomoku")->Apply(five_games);
BENCHMARK_CAPTURE(sixty_moves_in_play, ultimate, "ultimate")->Apply(five_games);

}  // namespace
}  // namespace ttt
