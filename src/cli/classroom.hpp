// The commands that run other people's programs. An executable of their own carries them out.
#pragma once

#include "cli/options.hpp"

namespace ttt {

// The four commands, with the same flags and help in both executables.
std::vector<Command> classroom_commands(Run grade, Run check, Run match, Run tournament);

}  // namespace ttt
