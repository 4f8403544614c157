// From the lines of a game's file to the game and its seats.
#pragma once

#include "records/game_text.hpp"
#include "records/saved_game.hpp"

namespace ttt {

// Says that a file is judged by other rules than it names.
std::string other_rules_remark(const GameText& text);

// The defaults serve where the file names no game or board. A line that turns out to be a mere note
// is moved to `text.skipped`. Throws InvalidInput with the line and the cause.
SavedGame read_record(GameText& text, std::string_view default_game, std::string_view board = {});

}  // namespace ttt
