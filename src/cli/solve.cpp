#include "tictactoe/solve.hpp"

#include <algorithm>
#include <limits>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/positions.hpp"
#include "reports/coach_reports.hpp"

namespace ttt {
namespace {

Solution solve_with_progress(const Game& game, const Options& options, double start) {
  Limits limits = options.limits();
  limits.seconds = options.seconds.value_or(std::numeric_limits<double>::infinity());
  const auto bytes = std::min<std::uint64_t>(
      static_cast<std::uint64_t>(options.number("--memory", 256, 1, 1'000'000)) * 1'000'000,
      SIZE_MAX);
  ProgressLine line;
  const auto show = [&](const SolveProgress& progress) {
    if (!line.due()) return;
    const std::string moves = cat(progress.refuted, " of ", progress.moves, " moves ruled out, ");
    line.show(cat("Solving: ", progress.moves > 0 ? moves : "", progress.nodes, " nodes in ",
                  fixed(now() - start, 1), " s"));
  };
  return solve(game, limits, {bytes, options.number("--threads", 1, 1, 256), show});
}

std::string verdict(const Game& game, const Solution& solution) {
  const Mark mover = game.to_move();
  const std::string move = solution.move ? game.to_string(*solution.move) : "";
  switch (solution.value) {
    case Value::Win: return cat("win: ", mover, " wins with best play, starting with ", move, '.');
    case Value::Loss: return cat("loss: ", mover, " loses against best play.");
    case Value::Draw:
      return cat("draw: neither side can force a win",
                 move.empty() ? "" : cat(", and ", mover, " can play ", move), '.');
    default: return "unknown: the search was stopped before it found a proof.";
  }
}

int run_solve(const Options& options) {
  const double start = now();
  const Game game = position_of(options);
  const Solution solution = solve_with_progress(game, options, start);
  const double seconds = now() - start;
  if (options.has("--json")) {
    print_line(solution_object<Json>(game, solution, seconds));
  } else {
    print(cat(verdict(game, solution), '\n', solution.nodes, " nodes in ", fixed(seconds, 3),
              " s\n"));
  }
  return exit_done;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Prove who wins",
          run_solve,
          {board_flag,
           {"--memory", "MB", "The most that tables may take (default: 256)"},
           {"--threads", "N", "How many threads search a grid (default: 1)"}},
          {"MOVE", "The moves so far"}};
}

}  // namespace ttt
