// Finds the modes of a page: a search through its buttons, each try after a new load.
#pragma once

#include "classroom/drivers/page/page_run.hpp"

namespace ttt::classroom {

// It finds at least one. Throws PlayerError if the page fails by itself, and else CannotAsk.
Menu find_page_modes(const std::shared_ptr<PageProgram>& program, const MenuOptions& options,
                     const Limits& limits);

}  // namespace ttt::classroom
