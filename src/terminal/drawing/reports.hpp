// Longer texts that the dialogue, the full screen and the commands share.
#pragma once

#include <string>

#include "tictactoe/game.hpp"

namespace ttt {

// The game's title and rules, and how to type a move.
std::string rules_text(const Game& game);

// The box numbers, laid out like the board.
std::string legend_text(const Game& game, bool numpad);

// Wrapped to 79 columns, with `indent` spaces before each line and a newline after.
std::string paragraph(std::string_view text, int indent = 0);

}  // namespace ttt
