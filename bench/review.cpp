// Whether the review finds where a large game was lost, and how long it keeps a player waiting.
#include "coach/review.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

#include "base/clock.hpp"
#include "coach/hindsight.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

constexpr Limits no_clock{1e6};

// Medium errs as a person does. It searches by nodes, so a seed gives the same game on any machine.
Game seeded_game(const char* name, std::uint64_t seed) {
  const std::unique_ptr<Player> player = make_computer(Level::Medium);
  Context context{Random(seed), no_clock};
  Game game(name);
  while (!game.outcome()) game.play(player->choose(game, context));
  return game;
}

// Few games of gomoku last so long, unless they are played at random. Those are also the slowest
// to review, as little can be proven in them.
Game random_game_of_sixty(const char* name, Random& random) {
  Game game(name);
  while (game.moves().size() < 60) {
    if (game.outcome()) game.restart();
    game.play(random.pick(game.legal_moves()));
  }
  return game;
}

// In the proportions of a review by the clock.
GameReview review_in_nodes(const Game& game, std::uint64_t nodes) {
  std::vector<RatedPosition> positions;
  while (positions.size() < positions_to_rate(game)) {
    Budget budget(no_clock, nodes);
    positions.push_back({rate_moves(game_after(game, positions.size()), budget, 1)});
  }
  Budget budget(no_clock, 20 * nodes);
  return conclude_within(budget, game, std::move(positions));
}

// Whether a search of `nodes` proves that the advised move loses too.
bool is_refuted(const Game& game, const GameReview& review, std::uint64_t nodes) {
  Game after = game_after(game, *review.decisive);
  after.play(review.moves[*review.decisive].better.front());
  if (after.outcome()) return false;
  Budget budget(no_clock, nodes);
  const Proof proof = after.state().make_engine()->solve(after, budget, std::size_t{64} << 20U);
  return proof.value == Value::Win;
}

// The argument is the number of nodes for each position, so that the counts are the same on any
// machine. The time is that of the review alone.
void turning_points(benchmark::State& state, const char* name) {
  const auto nodes = static_cast<std::uint64_t>(state.range(0));
  std::uint64_t seed = 0;
  while (state.KeepRunning()) {
    state.PauseTiming();
    Game game = seeded_game(name, ++seed);
    while (game.outcome() == Outcome::Draw) game = seeded_game(name, ++seed);
    state.ResumeTiming();
    const GameReview review = review_in_nodes(game, nodes);
    state.PauseTiming();
    const bool found = review.decisive && !review.moves[*review.decisive].better.empty();
    state.counters["found"] += found ? 1 : 0;
    state.counters["refuted"] += found && is_refuted(game, review, 20 * nodes) ? 1 : 0;
    state.counters["moves"] += static_cast<double>(game.moves().size());
    state.ResumeTiming();
  }
}

// The longest wait among three games.
void sixty_moves_in_play(benchmark::State& state, const char* name) {
  Random random(1);
  double longest = 0;
  while (state.KeepRunning()) {
    const Game game = random_game_of_sixty(name, random);
    const double start = now();
    benchmark::DoNotOptimize(review_game(game, limits_in_play({})));
    longest = std::max(longest, now() - start);
  }
  state.counters["longest_seconds"] = longest;
}

void hundred_losses(benchmark::internal::Benchmark* run) {
  run->Arg(300)->Arg(3000)->Iterations(100)->Unit(benchmark::kSecond);
}

void three_games(benchmark::internal::Benchmark* run) {
  run->Iterations(3)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(turning_points, gomoku, "gomoku")->Apply(hundred_losses);
BENCHMARK_CAPTURE(turning_points, ultimate, "ultimate")->Apply(hundred_losses);
BENCHMARK_CAPTURE(sixty_moves_in_play, gomoku, "gomoku")->Apply(three_games);
BENCHMARK_CAPTURE(sixty_moves_in_play, ultimate, "ultimate")->Apply(three_games);

}  // namespace
}  // namespace ttt
