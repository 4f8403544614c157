// The dialogue's opening questions.
#pragma once

#include "terminal/dialogue/console.hpp"
#include "terminal/play/setup.hpp"

namespace ttt {

// Asks whatever no flag has settled.
Settings ask_settings(Console& console, const FirstGame& first_game);

}  // namespace ttt
