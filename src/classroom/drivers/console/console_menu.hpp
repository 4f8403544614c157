// Finds the modes of a console program: a search through its questions, each try in a new run.
#pragma once

#include "classroom/drivers/console/tty.hpp"
#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

constexpr std::string_view flags_that_help =
    "\nIf it asks something before the game, give the lines to type, as in --answers \"1,X\". "
    "If it wants a move in another form, give --cells 1-9, 0-8, numpad, A1, row-col-0 or "
    "row-col-1.";

// It finds at least one. Throws PlayerError if the program fails by itself, and else CannotAsk.
Menu find_console_modes(const ConsoleProgram& program, const MenuOptions& options,
                        const Limits& limits);

}  // namespace ttt::classroom
