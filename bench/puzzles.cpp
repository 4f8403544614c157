// How long the next puzzle takes to find, how often it is as hard as was wished, and whether the
// saves of the large games hold.
#include "coach/practice/puzzles.hpp"

#include <algorithm>
#include <ctime>
#include <iostream>

#include "game/catalogue.hpp"
#include "tictactoe/analysis.hpp"

namespace {

double milliseconds_since(std::clock_t start) {
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void time_puzzles() {
  constexpr int puzzles = 30;
  std::cout << "\nPuzzles of difficulty 0 to 4, " << puzzles
            << " of each game, in processor time\n";
  for (const ttt::GameInfo& info : ttt::catalogue()) {
    double slowest = 0;
    int as_wished = 0;
    for (int seed = 0; seed < puzzles; ++seed) {
      const std::clock_t start = std::clock();
      const ttt::PuzzleRequest request{info.name, static_cast<std::uint64_t>(seed), seed % 5};
      as_wished += ttt::find_puzzle(request, {}).difficulty == request.difficulty ? 1 : 0;
      slowest = std::max(slowest, milliseconds_since(start));
    }
    std::cout << info.name << ": the slowest took " << slowest << " ms; " << as_wished
              << " as wished\n";
  }
}

void time_hopeless_searches() {
  using ttt::Theme;
  for (const ttt::PuzzleRequest& request :
       std::vector<ttt::PuzzleRequest>{{"20,20,20"},
                                       {"20,20,10"},
                                       {"12,12,8"},
                                       {"9,9,9"},
                                       {"3,20,20"},
                                       {"gomoku", 0, 2, Theme::WinsBoard},
                                       {"ultimate", 0, 2, Theme::OpenThree},
                                       {"20,20,6", 0, 2, Theme::WinsBoard},
                                       {"9,9,5", 0, 2, Theme::WinsBoard}}) {
    const std::clock_t start = std::clock();
    const char* result = "one";
    try {
      ttt::find_puzzle(request, {});
    } catch (const ttt::InvalidInput&) {
      result = "none";
    }
    std::cout << request.game << (request.theme ? ", with a theme that it lacks: " : ": ") << result
              << " found in " << milliseconds_since(start) << " ms\n";
  }
}

void check_saves(const std::string& name) {
  constexpr std::uint64_t seeds = 200;
  constexpr std::uint64_t nodes = 2'000'000;
  int saves = 0;
  int false_ones = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const ttt::Puzzle puzzle = ttt::find_puzzle({name, seed, seed % 2 == 0 ? 1 : 3}, {});
    if (puzzle.exercise.goal != ttt::Goal::Save) continue;
    ++saves;
    const ttt::Analysis analysis = ttt::analyze(puzzle.exercise.game, {1e6, nullptr, nodes});
    const auto is_misjudged = [&puzzle](const ttt::MoveAnalysis& move) {
      const bool is_accepted =
          std::count(puzzle.solutions.begin(), puzzle.solutions.end(), move.move) > 0;
      return is_accepted == (move.evaluation.value == ttt::Value::Loss);
    };
    false_ones += std::any_of(analysis.moves.begin(), analysis.moves.end(), is_misjudged) ? 1 : 0;
  }
  std::cout << name << ": " << saves << " saves from " << seeds << " seeds; " << false_ones
            << " false by an analysis of " << nodes << " nodes\n";
}

}  // namespace

int main() {
  time_puzzles();
  time_hopeless_searches();
  for (const char* name : {"gomoku", "ultimate"}) check_saves(name);
}
