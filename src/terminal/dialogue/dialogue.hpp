// The game as a dialogue of lines: for pipes, scripts and screen readers.
#pragma once

#include "terminal/dialogue/console.hpp"
#include "terminal/play/play_context.hpp"

namespace ttt {

void run_dialogue(Console& console, PlayContext& context);

}  // namespace ttt
