// serve, invite and join. A second executable carries them out.
#pragma once

#include "cli/options.hpp"

namespace ttt {

// The three commands, with the same flags and help in both executables.
std::vector<Command> online_commands(Run serve, Run invite, Run join);

// Replaces this process with the second executable. Throws InvalidInput if there is none.
[[noreturn]] void exec_online(std::vector<std::string> arguments, bool needs_page = true);

// The folder of the running executable.
std::string program_folder();

}  // namespace ttt
