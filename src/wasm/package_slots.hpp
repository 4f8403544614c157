// The games that the JavaScript package has used lately. It can make any of them again from its
// moves, so a slot may be taken for another game at any time, and nothing has to be freed.
// web/package/slots.ts is the other side.
#pragma once

#include "tictactoe/game.hpp"

namespace ttt {

Game& game_in(std::size_t slot);

// A move as a number, which means the same in every position.
int code_of(Move move);
Move move_with(int code);

}  // namespace ttt
