// What the classroom's commands do. cli/classroom.cpp has their flags.
#pragma once

#include "cli/commands.hpp"

namespace ttt {

int run_grade(const Options& options);
int run_check(const Options& options);
int run_match(const Options& options);
int run_tournament(const Options& options);

}  // namespace ttt
