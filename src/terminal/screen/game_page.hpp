// The game in full screen.
#pragma once

#include "terminal/play/setup.hpp"

namespace ttt {

// Returns false, having done nothing, if the terminal cannot show it.
bool run_full_screen(const Setup& setup);

}  // namespace ttt
