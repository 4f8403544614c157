// A process on a pseudo-terminal, where it flushes and prompts as it would for a person.
#pragma once

#include "classroom/drivers/console/tty.hpp"
#include "classroom/process/timeouts.hpp"

namespace ttt::classroom {

// `may_pause` is false if we know that its pauses are skipped. Starting it throws OutOfResources.
ConsoleProgram on_pseudo_terminal(std::string command, Timeouts timeouts, bool may_pause = true);

}  // namespace ttt::classroom
