// The positions and games that the commands are given.
#pragma once

#include <functional>

#include "cli/options.hpp"
#include "records/record.hpp"

namespace ttt {

constexpr Flag board_flag{"--board", "BOARD", "Start from a board such as X.O/.X./..."};

// --game and --board, and then the arguments as moves, or as the path or the text of a saved game.
Game position_of(const Options& options);

// The same, or the game in --file.
Record game_to_review(const Options& options);

// Visits the position on each line of standard input, and prints an error in JSON for a bad line.
// Returns the exit code.
int for_each_position_read(const Options& options, const std::function<void(const Game&)>& visit);

}  // namespace ttt
