// The searches' signature: what they do with a fixed number of nodes. It must be the same on every
// platform, so both the native tests and the browser's compare it with data/search-signature.txt.
#pragma once

#include <array>
#include <string>
#include <utility>

#include "tictactoe/solve.hpp"

namespace ttt {

inline std::string search_signature() {
  constexpr Limits limits{1e6, nullptr, 3000};
  constexpr std::array<std::pair<const char*, const char*>, 4> starts = {
      {{"ultimate", "E5 D4"},
       {"ultimate-majority", "A1 B2"},
       {"gomoku", "H8 I9"},
       {"9,9,5", "E5 D4"}}};
  std::string text;
  for (const auto& [name, moves] : starts) {
    Game game(name);
    game.play_all(moves);
    text += std::string(name) + ':';
    const auto master = make_computer(Level::Master);
    Context context{Random(1), limits};
    for (int ply = 0; ply < 12 && !game.outcome(); ++ply) {
      game.play(master->choose(game, context));
      text += ' ' + game.to_string(game.moves().back());
    }
    text += '\n';
  }
  for (const char* name : {"5,5,4", "6,5,4", "7,7,5"}) {
    const Solution solution = solve(Game(name), {1e6});
    text += std::string(name) + ": " + to_string(solution.value) + " in " +
            std::to_string(solution.nodes) + " nodes\n";
  }
  return text;
}

}  // namespace ttt
