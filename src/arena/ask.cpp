#include "arena/ask.hpp"

#include "base/text.hpp"

namespace ttt {

bool is_resource_shortage(const std::exception& error) {
  return dynamic_cast<const OutOfResources*>(&error) != nullptr ||
         dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
}

void play_answer(Game& game, Move move) {
  try {
    game.play(move);
  } catch (const IllegalMove& error) {
    const std::string what_it_did =
        move == Move() ? "gave no move" : "played " + game.to_string(move);
    throw PlayerError(cat("It ", what_it_did, " as ", game.to_move(), " in ", game.board(), ". ",
                          move == Move() ? "" : error.what()));
  }
}

}  // namespace ttt
