// Saved games on disk. Every failure throws InvalidInput with the file's name and the cause.
#pragma once

#include <string>
#include <string_view>

#include "session/settings.hpp"

namespace ttt {

// A file name as typed at a prompt, where no shell removes quotes or expands `~/`.
std::string typed_path(std::string_view text);

// Replaces the file whole, or not at all.
void write_file(const std::string& path, std::string_view text);

// Whether saving to `path` would destroy something other than a saved game.
bool holds_something_else(const std::string& path);

Record open_game(const std::string& path, std::string_view default_game);

// For the `load` command. A bot's seat goes to the opponent in `present`.
Record open_game_to_resume(const std::string& path, const Settings& present);

}  // namespace ttt
