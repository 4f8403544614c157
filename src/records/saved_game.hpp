// Saved games as text. docs/saved-games.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "records/record.hpp"

namespace ttt {

constexpr std::size_t max_saved_bytes = std::size_t{1024} * 1024;

// Throws InvalidInput if a saved game cannot hold so many moves.
void check_move_count(std::size_t moves);

// A file holds a record, and what is needed to go on with its players and score.
struct SavedGame : Record {
  First starts = First::You;  // The next game.
  Score score{};              // Of the games before this one.
  bool names_players = true;  // Whether the file said so, or left it to a default.
  bool names_level = true;
};

// Those that would start the game after it.
Settings settings_of(const SavedGame& saved);

// These two throw InvalidInput if the game is too long to be read back.
std::string write_record(const Record& record);
std::string write_saved_game(const SavedGame& saved);

// The character set that a file's bytes must be decoded from, by its first bytes or by the CA of an
// SGF; empty for UTF-8. Throws InvalidInput if the file is too long.
std::string charset_of(std::string_view bytes);

// Reads our format, SGF or .psq; a file that names no game is a game of `default_game`.
// Throws InvalidInput with the line and the cause.
SavedGame read_saved_game(std::string_view text, std::string_view default_game = "classic");

struct Opened {
  SavedGame record;
  std::string report;  // What was opened, and which lines were passed over.
};

// As above, for what a person has chosen or pasted, which must hold something of a game. A board
// alone will do. A file that names no board starts from `default_board`, if one is given.
// `mover` moves on a board alone that leaves the turn open.
Opened open_text(std::string_view text, std::string_view default_game,
                 std::string_view default_board = {}, std::optional<Mark> mover = {});

// The board with that side to move, unless it says otherwise or its marks rule that out.
std::string board_with_mover(std::string_view game, std::string_view board,
                             std::optional<Mark> mover);

// Whether this is surely a saved game and nothing more. Without the version line it might
// be any file that happens to read as one, such as a list of numbers.
bool is_saved_game(std::string_view text);

}  // namespace ttt
