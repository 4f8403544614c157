// Proves again the values that nobody has published, with other threads and other shortcuts than
// `solve` takes. Of those it keeps only the three without which the proof is out of reach.
#include <benchmark/benchmark.h>

#include "search/proof/prover.hpp"

namespace ttt {
namespace {

constexpr Shortcuts fewest = {.forks = false,
                              .potential = false,
                              .pairing = true,
                              .nested_lines = false,
                              .dominance = false,
                              .twins = false,
                              .free_threats = false,
                              .symmetry = true,
                              .zones = false,
                              .maker_breaker = true};

// The second player cannot win a plain grid, or the starter would steal the strategy.
void starter_cannot_win(benchmark::State& state, int rows, int columns, int length) {
  const Grid grid(rows, columns, length);
  while (state.KeepRunning()) {
    Budget budget({std::numeric_limits<double>::infinity()});
    const auto answer = make_prover(grid, 8'000'000'000, 3, fewest)->wins(Mark::X, {}, budget);
    if (!answer || answer->wins) state.SkipWithError("The draw was not proven.");
    state.counters["nodes"] = static_cast<double>(budget.used());
  }
}

BENCHMARK_CAPTURE(starter_cannot_win, 9_8_5, 9, 8, 5)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ttt
