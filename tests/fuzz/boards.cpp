#include "game/queries.hpp"
#include "notation/pasted_board.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  return fuzz(data, size, [](const Game& kind, const std::string& text) {
    is_meant_as_board(shape_of(kind), text);
    is_header_row(shape_of(kind), text);
    const Game game = Game::from_board(kind.name(), text);
    require(Game::from_board(kind.name(), game.board()).board() == game.board());
    require(view_of(game).moves.empty() == game.outcome().has_value());
    if (is_solved(game)) require(analyze(game).moves.size() == game.legal_moves().size());
  });
}
