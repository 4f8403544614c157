// The commands. Each has a file of its own, with its flags and its JSON.
#pragma once

#include "cli/options.hpp"

namespace ttt {

constexpr int exit_done = 0;
constexpr int exit_flawed = 1;
constexpr int exit_bad_input = 2;

Command play_command();
std::vector<Command> online_commands();
Command learn_command();
Command puzzle_command();
Command analyze_command();
Command review_command();
Command solve_command();
std::vector<Command> classroom_commands();
Command bot_command();
Command games_command();
Command perft_command();

// In the order of the help.
std::vector<Command> all_commands();

// What main() does: it reads the command line, runs the command, and reports what went wrong.
int run_program(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace ttt
