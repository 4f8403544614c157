#include "arena/openings.hpp"

#include "game/queries.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  return fuzz(data, size, [](const Game& game, const std::string& text) {
    const Opening opening = read_opening(game, text);
    require(read_opening(game, join(move_names(game, opening), " ")) == opening);
  });
}
