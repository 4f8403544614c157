// serve, invite and join. An executable of their own carries them out.
#pragma once

#include "cli/options.hpp"

namespace ttt {

// The three commands, with the same flags and help in both executables.
std::vector<Command> online_commands(Run serve, Run invite, Run join);

}  // namespace ttt
