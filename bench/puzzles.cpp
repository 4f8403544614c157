// How long the next puzzle takes to find, and how often it is as hard as was wished.
#include "coach/practice/puzzles.hpp"

#include <algorithm>
#include <ctime>
#include <iostream>

#include "game/catalogue.hpp"

int main() {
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
      slowest =
          std::max(slowest, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::cout << info.name << ": the slowest took " << slowest << " ms; " << as_wished
              << " as wished\n";
  }
}
