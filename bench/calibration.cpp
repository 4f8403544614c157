// Whether the coach's estimates come true. Master plays itself from a random start; now and then
// its move is rated as the coach would rate it, and the estimate is set beside the game's result.
// Every search is limited by nodes, so the figures are the same on any machine.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>

#include "game/state.hpp"

namespace ttt {
namespace {

constexpr Limits for_a_move{1e6, nullptr, 3000};
constexpr Limits for_a_rating{1e6, nullptr, 12'000};

// An estimate for one side is one for the other too, so each is kept for the favourite.
struct Forecast {
  double estimate = 0;
  Mark favourite = Mark::X;
  double result = 0;
};

// In ultimate it takes many random moves to make a game uneven, and in gomoku few.
Game random_start(const char* name, Random& random) {
  Game game(name);
  const int plies = 2 + random.below(game.name() == "gomoku" ? 4 : 20);
  while (std::ssize(game.moves()) < plies && !game.outcome()) {
    const Move move = random.pick(game.legal_moves());
    const int from_middle = std::max(std::abs((move.to() / game.columns()) - (game.rows() / 2)),
                                     std::abs((move.to() % game.columns()) - (game.columns() / 2)));
    if (from_middle <= 4) game.play(move);
  }
  return game;
}

std::vector<Forecast> play_out(Game game, Context& context) {
  const auto master = make_computer(Level::Master);
  const auto engine = game.state().make_engine();
  std::vector<Forecast> forecasts;
  while (!game.outcome()) {
    const Move move = master->choose(game, context);
    if (game.moves().size() < 60 && context.random.below(6) == 0) {
      Budget budget(for_a_rating);
      const Evaluation worth = evaluate_position(engine->rate_all_moves(game, budget));
      const Mark favourite = worth.estimate >= 0.5 ? game.to_move() : other(game.to_move());
      if (worth.value == Value::Unknown) {
        forecasts.push_back({std::max(worth.estimate, 1 - worth.estimate), favourite});
      }
    }
    game.play(move);
  }
  for (Forecast& forecast : forecasts) {
    forecast.result = proven(value_for(forecast.favourite, *game.outcome())).estimate;
  }
  return forecasts;
}

// The percentage of the estimates' log odds that would have fitted the results best.
int best_trust(const std::vector<Forecast>& forecasts) {
  const auto slope = [&](int percent) {
    double sum = 0;
    for (const auto& [estimate, favourite, result] : forecasts) {
      const double log_odds = std::log(estimate / (1 - estimate));
      sum += log_odds * (result - (1 / (1 + std::exp(-log_odds * percent / 100))));
    }
    return sum;
  };
  int percent = 1;
  while (percent < 1000 && slope(percent) > 0) ++percent;
  return percent;
}

void print_by_tens(const std::vector<Forecast>& forecasts) {
  for (int tens = 5; tens <= 10; ++tens) {
    int count = 0;
    Forecast sum;
    for (const Forecast& forecast : forecasts) {
      if (std::lround(10 * forecast.estimate) != tens) continue;
      ++count;
      sum.estimate += forecast.estimate;
      sum.result += forecast.result;
    }
    if (count == 0) continue;
    std::cout << std::fixed << std::setprecision(1) << count << " estimates of "
              << 100 * sum.estimate / count << "% scored " << 100 * sum.result / count << "%\n";
  }
}

// The argument is the seed.
void calibration(benchmark::State& state, const char* name) {
  std::vector<Forecast> forecasts;
  Context context{Random(state.range(0)), for_a_move};
  while (state.KeepRunning()) {
    const std::vector<Forecast> more = play_out(random_start(name, context.random), context);
    forecasts.insert(forecasts.end(), more.begin(), more.end());
  }
  print_by_tens(forecasts);
  state.counters["best_trust"] = best_trust(forecasts);
}

// Fit a correction to the first seed's games, and report the second's.
void two_seeds(benchmark::internal::Benchmark* run) {
  run->Arg(1)->Arg(2)->Iterations(1000)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(calibration, gomoku, "gomoku")->Apply(two_seeds);
BENCHMARK_CAPTURE(calibration, ultimate, "ultimate")->Apply(two_seeds);
BENCHMARK_CAPTURE(calibration, majority, "ultimate-majority")->Apply(two_seeds);

}  // namespace
}  // namespace ttt
