// From the lines of a game's file to the game and its seats.
#pragma once

#include "session/game_text.hpp"
#include "session/settings.hpp"

namespace ttt {

// The defaults serve where the file names no game or board. A line that turns out to be a mere note
// is moved to `text.passed_over`. Throws InvalidInput with the line and the cause.
Record read_record(GameText& text, std::string_view default_game, std::string_view board = {});

}  // namespace ttt
