// Whether ultimate's estimates come true. Master plays itself from random openings; now and then
// its move is rated as the coach would rate it, and the estimate is set beside the game's result.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "game/state.hpp"

namespace ttt {
namespace {

constexpr Limits for_a_move{1e6, nullptr, 3000};
constexpr Limits for_a_rating{1e6, nullptr, 10'000};

struct Bin {
  int count = 0;
  double estimates = 0;
  double results = 0;
};

// Each game's estimates, for X.
std::vector<double> play_out(Game& game, Context& context) {
  const auto master = make_computer(Level::Master);
  const auto engine = game.state().make_engine();
  std::vector<double> estimates;
  for (int plies = 2 + context.random.below(20); plies > 0 && !game.outcome(); --plies) {
    game.play(context.random.pick(game.legal_moves()));
  }
  while (!game.outcome()) {
    const Move move = master->choose(game, context);
    if (context.random.below(6) == 0) {
      Budget budget(for_a_rating);
      for (const Rating& rating : engine->rate_all_moves(game, budget)) {
        if (rating.move != move || rating.evaluation.value != Value::Unknown) continue;
        const double estimate = rating.evaluation.estimate;
        estimates.push_back(game.to_move() == Mark::X ? estimate : 1 - estimate);
      }
    }
    game.play(move);
  }
  return estimates;
}

// An estimate for one side is one for the other too, so all are counted for the favourite.
void calibration(benchmark::State& state, const char* name) {
  std::array<Bin, 5> bins;
  Context context{Random(1), for_a_move};
  while (state.KeepRunning()) {
    Game game(name);
    for (const double estimate : play_out(game, context)) {
      const Mark favourite = estimate >= 0.5 ? Mark::X : Mark::O;
      const double score = std::max(estimate, 1 - estimate);
      Bin& bin = bins[std::min<long>(std::lround(10 * score) - 5, 4)];
      ++bin.count;
      bin.estimates += score;
      bin.results += proven(value_for(favourite, *game.outcome())).estimate;
    }
  }
  for (const Bin& bin : bins) {
    std::cout << name << ": " << bin.count << " estimates of " << bin.estimates / bin.count
              << " scored " << bin.results / bin.count << '\n';
  }
}
BENCHMARK_CAPTURE(calibration, ultimate, "ultimate")->Iterations(300)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(calibration, majority, "ultimate-majority")
    ->Iterations(300)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ttt
