// Reads the flags that say how to run a program.
#pragma once

#include "classroom/check/bot.hpp"
#include "cli/options.hpp"

namespace ttt {

BotOptions bot_options(const Options& options);

// --threads, which is one for each core unless it is given.
int threads_for_programs(const Options& options);

}  // namespace ttt
