#include "cli/commands.hpp"

int main(int argc, char** argv) { return ttt::run_program(ttt::all_commands(), argc, argv); }
