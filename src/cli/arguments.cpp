// The only file that knows CLI11.
#include <CLI/CLI.hpp>
#include <cmath>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "computer/computer.hpp"

namespace ttt {
namespace {

constexpr std::string_view examples = R"(Examples:
  tictactoe                                 play, with a start screen
  tictactoe --level master --first you      play the best opponent
  tictactoe --players 2 --game ultimate     play ultimate with a friend
  tictactoe --speak                         play with a screen reader
  tictactoe analyze A1 B2 C3                what is each move worth, and why?
  tictactoe review 1 5 9 3 7 4 8            which move lost?
  tictactoe grade .                         is my homework right?
  tictactoe check "python3 bot.py"          is my bot unbeatable?
  tictactoe match "python3 bot.py" hard     how good is it?
  tictactoe solve --game 5,5,4              who wins with best play?

"tictactoe COMMAND --help" lists a command's flags.)";

double read_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0) {
    throw InvalidInput(
        cat("--time takes a number of seconds above 0, such as 0.5, not ", quote(text), '.'));
  }
  return seconds;
}

constexpr std::array<Flag, 5> common_flags = {{
    {"--game", "NAME", "A name from \"tictactoe games\", or R,C,K (default: classic)"},
    {"--seed", "N", "Make chance repeatable"},
    {"--time", "SECONDS", "For each move or position (default: 1; solve has no limit)"},
    {"--json", "", "Print results as JSON"},
    {"--lang", "CODE", "en, es, fr, pt, ru, zh or ar (default: a terminal's locale)"},
}};

void add_flags(CLI::App& app, std::span<const Flag> flags, Options& options) {
  for (const Flag& flag : flags) {
    const auto keep = [&options, name = flag.name](const std::string& text) {
      options.flags[name] = text;
    };
    if (*flag.value == '\0') {
      app.add_flag_callback(flag.name, [keep] { keep(""); }, flag.help);
    } else {
      app.add_option_function<std::string>(flag.name, keep, flag.help)->type_name(flag.value);
    }
  }
}

void add_command(CLI::App& app, const Command& command, Options& options) {
  CLI::App& added = *app.add_subcommand(command.name, command.summary)->group("Commands");
  added.callback([&options, &command] {
    options.run = command.run;
    options.is_for_players = command.is_for_players;
  });
  for (const Flag& common : common_flags) {
    const auto is_same = [&](const Flag& own) { return std::string_view(own.name) == common.name; };
    if (std::none_of(command.flags.begin(), command.flags.end(), is_same)) {
      add_flags(added, {&common, 1}, options);
    }
  }
  add_flags(added, command.flags, options);
  if (const Arguments& arguments = command.arguments; arguments.name != nullptr) {
    added.add_option(arguments.name, options.arguments, arguments.help)
        ->type_name("")
        ->required(arguments.required);
  }
}

}  // namespace

std::optional<Options> read_options(const std::vector<Command>& commands, int argc, char** argv) {
  const Command& usual = commands.front();
  Options options;
  options.run = usual.run;
  options.is_for_players = usual.is_for_players;
  options.command_line.assign(argv + 1, argv + argc);
  CLI::App app("Tic-tac-toe and its family: play, learn why a move lost, and test your bot.",
               "tictactoe");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION);
  for (const Command& command : commands) add_command(app, command, options);
  app.footer(std::string(examples));
  add_flags(app, common_flags, options);
  add_flags(app, usual.flags, options);
  try {
    if (argc == 2 && std::string_view(argv[1]) == "help") throw CLI::CallForHelp();
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InvalidInput(cat(printable(error.what()), ". Try tictactoe --help."));
  }
  for (const Flag& flag : usual.flags) {
    if (options.run != usual.run && app.count(flag.name) > 0) {
      throw InvalidInput(
          cat(flag.name, " before a command is for ", usual.name, " alone. Try tictactoe --help."));
    }
  }
  const std::optional<std::string> seed = options.text("--seed");
  options.seed = seed ? parse_number("--seed", *seed) : fresh_seed();
  if (const auto seconds = options.text("--time")) options.seconds = read_seconds(*seconds);
  return options;
}

}  // namespace ttt
