// How far apart the levels are in the large games.
// Every search is limited by nodes, so the figures are the same on any machine.
#include <benchmark/benchmark.h>

#include <cmath>

#include "arena/openings.hpp"
#include "beginner.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {
namespace {

constexpr Limits no_clock{1e6};
constexpr std::array games = {"gomoku", "ultimate", "ultimate-majority", "9,9,5", "6,6,4", "5,5,4"};
constexpr std::array games_with_options_or_pieces = {"four-in-a-row", "qubic", "stacking",
                                                     "numerical",     "wild",  "notakto"};

class MasterWithNodes final : public Player {
 public:
  explicit MasterWithNodes(std::uint64_t nodes) : nodes_(nodes) {}

  [[nodiscard]] std::string name() const override { return "master"; }

  Move choose(const Game& game, Context& context) override {
    Context limited{Random(context.random.next()), {no_clock.seconds, nullptr, nodes_}};
    return master_->choose(game, limited);
  }

 private:
  std::uint64_t nodes_;
  std::unique_ptr<Player> master_ = make_computer(Level::Master);
};

// Plays as hard for some of its moves, and as medium for the rest.
class PartlyHard final : public Player {
 public:
  explicit PartlyHard(std::int64_t percent) : percent_(percent) {}

  [[nodiscard]] std::string name() const override { return "partly hard"; }

  Move choose(const Game& game, Context& context) override {
    const bool hard = context.random.below(100) < percent_;
    return make_computer(hard ? Level::Hard : Level::Medium)->choose(game, context);
  }

 private:
  std::int64_t percent_;
};

PlayerFactory level(Level level) {
  return [level] { return make_computer(level); };
}

PlayerFactory master(std::int64_t nodes) {
  return [nodes] { return std::make_unique<MasterWithNodes>(nodes); };
}

// The first argument of each benchmark picks the game, and the second is the number of games.
void play(benchmark::State& state, const PlayerFactory& a, const PlayerFactory& b,
          bool from_openings = false) {
  const Game game(games.at(state.range(0)));
  MatchOptions options{state.range(1), 1, 1, no_clock};
  if (from_openings) options.openings = even_openings(game, static_cast<int>(options.games / 2), 1);
  MatchResult result;
  while (state.KeepRunning()) result = match(game, a, b, options);
  state.SetLabel(game.name());
  state.counters["wins"] = static_cast<double>(result.total().wins);
  state.counters["draws"] = static_cast<double>(result.total().draws);
  state.counters["losses"] = static_cast<double>(result.total().losses);
  state.counters["elo"] = 400 * std::log10(result.score() / (1 - result.score()));
}

void beginner_against(benchmark::State& state, Level opponent) {
  play(state, [] { return std::make_unique<Beginner>(); }, level(opponent));
}

// The levels are too far apart for one match to tell how far, so there are rungs between them.
void from_medium_to_hard(benchmark::State& state) {
  play(
      state, [&] { return std::make_unique<PartlyHard>(state.range(2)); },
      [&] { return std::make_unique<PartlyHard>(state.range(2) - 25); });
}

void master_against_hard(benchmark::State& state) {
  play(state, master(state.range(2)), level(Level::Hard), true);
}

void master_against_an_eighth_of_its_nodes(benchmark::State& state) {
  play(state, master(state.range(2)), master(state.range(2) / 8), true);
}

// The arguments are the game, and the higher of the two levels.
void against_the_level_below(benchmark::State& state) {
  const Game game(games_with_options_or_pieces.at(state.range(0)));
  const auto higher = static_cast<Level>(state.range(1));
  const auto lower = static_cast<Level>(state.range(1) - 1);
  MatchResult result;
  while (state.KeepRunning()) {
    result =
        match(game, level(higher), level(lower), {200, 1, 1, {no_clock.seconds, nullptr, 300'000}});
  }
  state.SetLabel(game.name() + ' ' + to_string(higher));
  state.counters["score"] = result.score();
}

void once(benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kSecond); }

void in_every_game(benchmark::internal::Benchmark* run) {
  run->Apply(once)->ArgsProduct({benchmark::CreateDenseRange(0, games.size() - 1, 1), {200}});
}

BENCHMARK_CAPTURE(beginner_against, easy, Level::Easy)->Apply(in_every_game);
BENCHMARK_CAPTURE(beginner_against, medium, Level::Medium)->Apply(in_every_game);
BENCHMARK(against_the_level_below)->Apply(once)->ArgsProduct({{0, 1, 2, 3, 4, 5}, {1, 2, 3, 4}});
BENCHMARK(from_medium_to_hard)->Apply(once)->ArgsProduct({{0, 1}, {200}, {25, 50, 75, 100}});
BENCHMARK(master_against_hard)->Apply(once)->Args({0, 200, 2000})->Args({1, 200, 1000});

// The top rungs have about the nodes that master's second allows.
BENCHMARK(master_against_an_eighth_of_its_nodes)
    ->Apply(once)
    ->Args({0, 200, 16'000})
    ->Args({0, 80, 128'000})
    ->Args({0, 24, 1'024'000})
    ->Args({1, 200, 8000})
    ->Args({1, 80, 64'000})
    ->Args({1, 24, 512'000});

}  // namespace
}  // namespace ttt
