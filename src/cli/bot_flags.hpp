// The flags that say how to play a console program, for each command that takes bots.
#pragma once

#include "cli/options.hpp"
#include "homework/check/bot.hpp"

namespace ttt {

// `flags`, and then ours.
std::vector<Flag> with_console_flags(std::vector<Flag> flags);

BotOptions bot_options(const Options& options);

// --threads, which is one for each core unless it is given.
int threads_for_programs(const Options& options);

}  // namespace ttt
