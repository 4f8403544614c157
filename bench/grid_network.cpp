// The grids' alpha-beta with the network's vector code, and with its plain code.
#include <benchmark/benchmark.h>

#include "search/grid/deepening.hpp"

namespace ttt {
namespace {

void gomoku_nodes(benchmark::State& state, const net::Loops& loops) {
  const Grid grid(15, 15, 5);
  Grid::Position position;
  for (const int cell : {47, 48, 62, 63, 80, 34}) grid.advance(position, Move::place(cell));
  const GridNetwork network(net::learnt_weights, loops);
  std::uint64_t nodes = 0;
  while (state.KeepRunning()) {
    AlphaBeta search(grid, network);
    Budget budget({1e6}, 100'000);
    search.go_to(position, budget);
    std::vector<RootMove> moves = root_moves(search, search.board().candidates(position.to_move));
    find_best(search, moves, budget);
    nodes += budget.used();
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}

BENCHMARK_CAPTURE(gomoku_nodes, fastest, net::fastest_loops())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gomoku_nodes, plain, net::plain_loops())->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ttt
