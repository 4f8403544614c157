// The commands learn and puzzle.
#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/play.hpp"
#include "game/queries.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

int run_learn(const Options& options) {
  return practise_in_terminal(options, [&](Controller& controller) {
    controller.act({Action::Learn, join(options.arguments, " ")});
  });
}

void print_puzzle(const Puzzle& puzzle) {
  const Game& game = puzzle.exercise.game;
  const std::string board = game.board();
  print_line({{"game", game.name()},
              {"board", cat(board.substr(0, board.find(' ')), ' ', game.to_move())},
              {"goal", to_string(puzzle.exercise.goal)},
              {"plies", puzzle.exercise.plies},
              {"solutions", move_names(game, puzzle.solutions)},
              {"themes", theme_names(puzzle.themes)}});
  std::cout.flush();
}

// The difficulty rises as if each puzzle were solved.
void print_puzzles(const PuzzleRun& run, const Options& options) {
  PuzzleRequest request{.game = run.game, .theme = run.theme};
  for (int number = 0; number < std::max(run.count, 1) && std::cout; ++number) {
    request.seed = puzzle_seed(options.seed, number);
    const Puzzle puzzle = find_puzzle(request, options.limits());
    if (interrupted()) return;
    request.difficulty = difficulty_after(request.difficulty, puzzle, true);
    request.exclude(puzzle.exercise.game);
    print_puzzle(puzzle);
  }
}

int run_puzzle(const Options& options) {
  PuzzleRun run{Game(options.game_name()).name()};
  if (options.has("--seed")) run.seed = options.seed;
  if (const auto name = options.text("--theme")) run.theme = parse_theme(*name);
  run.count = options.number("--count", 0, 1, 100'000);
  if (options.has("--json")) {
    print_puzzles(run, options);
    return exit_done;
  }
  return practise_in_terminal(options, [&](Controller& controller) {
    controller.visit({{"game", run.game}});
    controller.start_puzzles(run);
  });
}

}  // namespace

Command learn_command() {
  return {"learn",
          "Take the lessons and the exam",
          run_learn,
          {terminal_flags.begin(), terminal_flags.end()},
          {"NUMBER", "The lesson to start with (default: the list)"},
          true};
}

Command puzzle_command() {
  Command command{"puzzle",
                  "Solve puzzles; with --json, print them",
                  run_puzzle,
                  {{"--theme", "NAME", "Only those with this idea, such as fork"},
                   {"--count", "N", "How many (default: no end; with --json, 1)"}},
                  {},
                  true};
  command.flags.insert(command.flags.end(), terminal_flags.begin(), terminal_flags.end());
  return command;
}

}  // namespace ttt
