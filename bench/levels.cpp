// How far apart the levels are in the large games, and whether gomoku's estimates come true.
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

void master_against_a_quarter_of_its_nodes(benchmark::State& state) {
  play(state, master(state.range(2)), master(state.range(2) / 4), true);
}

// Four random moves near the middle.
Game random_start(std::string_view name, Random& random) {
  Game game(name);
  while (game.moves().size() < 4) {
    const Move move = random.pick(game.legal_moves());
    const int from_middle = std::max(std::abs((move.to() / game.columns()) - (game.rows() / 2)),
                                     std::abs((move.to() % game.columns()) - (game.columns() / 2)));
    if (from_middle <= 4) game.play(move);
  }
  return game;
}

// Plays the game out, and returns X's estimates on the way. `round` shifts which positions get one.
std::vector<double> play_and_estimate(Game& game, int round, std::int64_t nodes, Context& context) {
  MasterWithNodes player(nodes);
  std::vector<double> for_x;
  for (int ply = round; !game.outcome(); ++ply) {
    if (ply % 5 == 0 && game.moves().size() < 60) {
      Budget budget(no_clock, 4 * nodes);
      const Evaluation worth =
          evaluate_position(game.state().make_engine()->rate_all_moves(game, budget));
      const double estimate = game.to_move() == Mark::X ? worth.estimate : 1 - worth.estimate;
      if (worth.value == Value::Unknown) for_x.push_back(estimate);
    }
    game.play(player.choose(game, context));
  }
  return for_x;
}

// Master plays itself after a few random moves. Every fifth position is analysed, and the estimate
// for the side that is ahead is set beside what that side went on to score.
void calibration(benchmark::State& state) {
  struct Band {
    double estimates = 0;
    double points = 0;
    int count = 0;
  };
  std::array<Band, 5> bands{};  // From 50% up, by tens.
  Context context{Random(2), no_clock};
  while (state.KeepRunning()) {
    for (int round = 0; round < state.range(1); ++round) {
      Game game = random_start(games.at(state.range(0)), context.random);
      const std::vector<double> for_x = play_and_estimate(game, round, state.range(2), context);
      const double points = static_cast<int>(value_for(Mark::X, *game.outcome())) / 2.0;
      for (const double estimate : for_x) {
        const double ahead = std::max(estimate, 1 - estimate);
        Band& band = bands.at(static_cast<int>(ahead * 10) - 5);
        band = {band.estimates + ahead, band.points + (estimate >= 0.5 ? points : 1 - points),
                band.count + 1};
      }
    }
  }
  std::string label;
  for (const Band& band : bands) {
    if (band.count == 0) continue;
    label += std::to_string(std::lround(100 * band.estimates / band.count)) + "% came true " +
             std::to_string(std::lround(100 * band.points / band.count)) + "% of " +
             std::to_string(band.count) + "; ";
  }
  state.SetLabel(label);
}

void once(benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kSecond); }

void in_every_game(benchmark::internal::Benchmark* run) {
  run->Apply(once)->ArgsProduct({benchmark::CreateDenseRange(0, games.size() - 1, 1), {200}});
}

BENCHMARK_CAPTURE(beginner_against, easy, Level::Easy)->Apply(in_every_game);
BENCHMARK_CAPTURE(beginner_against, medium, Level::Medium)->Apply(in_every_game);
BENCHMARK(from_medium_to_hard)->Apply(once)->ArgsProduct({{0, 1}, {100}, {25, 50, 75, 100}});
BENCHMARK(master_against_hard)->Apply(once)->ArgsProduct({{0, 1}, {100}, {1000}});
BENCHMARK(master_against_a_quarter_of_its_nodes)
    ->Apply(once)
    ->ArgsProduct({{0, 1}, {60}, {4000, 16'000, 64'000}});
BENCHMARK(calibration)->Apply(once)->Args({0, 400, 2000});

}  // namespace
}  // namespace ttt
