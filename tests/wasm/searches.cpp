// Stands in for src/wasm/requests.cpp, so that web/tests/searches.test.js and web/bench.js can run
// the page's searches with no clock.
#include "../signature.hpp"
#include "wasm/requests.hpp"

namespace ttt {

std::string respond_to(std::span<const std::string> words) {
  if (words[0] == "signature") return search_signature();
  Game game(words[1]);
  game.play_all(words[2]);
  Context context{Random(1), {1e6, nullptr, 100'000}};
  return game.to_string(make_computer(Level::Master)->choose(game, context));
}

}  // namespace ttt
