// The start screen.
#pragma once

#include "session/settings.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

// Returns the chosen settings. With `can_go_back`, Escape returns nothing.
std::optional<Settings> run_menu(Screen& screen, Settings settings, bool can_go_back);

}  // namespace ttt
