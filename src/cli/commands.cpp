#include "cli/commands.hpp"

#include <iostream>
#include <new>

#include "cli/language.hpp"
#include "cli/output.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

int fail_with(std::string_view cause) {
  tell(cause);
  return exit_bad_input;
}

int run_command(const std::vector<Command>& commands, int argc, char** argv) {
  Language language;
  const LanguageScope scope(language);
  try {
    const std::optional<Options> options = read_options(commands, argc, argv);
    if (options) language = language_for(*options);
    const int code = options ? options->run(*options) : exit_done;
    // A reader that has gone away, as `head` does, is no fault of ours. A full disk is.
    std::cout.flush();
    return std::cout || output_was_closed() ? code : fail_with("The output could not be written.");
  } catch (const std::bad_alloc&) {
    return fail_with("There is not enough memory.");
  } catch (const std::exception& error) {
    return interrupted() ? exit_done : fail_with(error.what());
  }
}

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const std::vector<Command>& group : {{play_command(), learn_command(), puzzle_command()},
                                            online_commands(),
                                            {analyze_command(), review_command(), solve_command()},
                                            classroom_commands(),
                                            {bot_command(), games_command(), perft_command()}}) {
    commands.insert(commands.end(), group.begin(), group.end());
  }
  return commands;
}

int run_program(const std::vector<Command>& commands, int argc, char** argv) {
  catch_signals();
  const int code = run_command(commands, argc, argv);
  return interrupted() ? interrupted_exit_code() : code;
}

}  // namespace ttt
