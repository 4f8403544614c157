// The dialogue's opening questions.
#pragma once

#include "terminal/dialogue/console.hpp"
#include "terminal/play/play_context.hpp"

namespace ttt {

// Asks whatever no flag has settled.
Settings ask_settings(Console& console, const FirstGame& first_game);

// Lists the games, and asks which to play and with how many players.
Settings ask_for_game(Console& console, Settings settings);

}  // namespace ttt
