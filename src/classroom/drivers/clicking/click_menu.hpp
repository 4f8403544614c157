// Finds the modes of a page or a window: a search through its buttons, each try from the start.
#pragma once

#include "classroom/drivers/clicking/click_run.hpp"

namespace ttt::classroom {

// It finds at least one. Throws PlayerError if the program fails by itself, and else CannotAsk.
Menu find_click_modes(const std::shared_ptr<ViewerPool>& program, const MenuOptions& options,
                      const Limits& limits);

}  // namespace ttt::classroom
