#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "bots/bot.hpp"
#include "cli/commands.hpp"
#include "host/files.hpp"
#include "terminal/dialogue/dialogue.hpp"
#include "terminal/screen/game_page.hpp"

namespace ttt {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// A single word that is no program is far more likely a mistyped level than a bot.
bool could_be_command(const std::string& name) {
  if (name.find_first_of(" /:") != std::string::npos) return true;
  const std::vector<std::string_view> folders = split(variable("PATH"), ":");
  return !name.empty() && std::any_of(folders.begin(), folders.end(), [&](std::string_view folder) {
    return access(cat(folder, '/', name).c_str(), X_OK) == 0;
  });
}

void set_opponent(Settings& settings, const std::string& name) {
  settings.players = 1;
  settings.bot = !level_named(name) && could_be_command(name) ? name : "";
  if (settings.bot.empty()) settings.level = parse_level(name);
  static_cast<void>(make_player(name, Game(settings.game)));  // Throws if it cannot play this game.
}

Record resume(const Options& options, const std::string& path) {
  if (options.text("--game") || options.text("--players") || options.text("--mark") ||
      options.text("--first")) {
    throw InvalidInput(
        "A saved game has its own game and seats, so --load does not go with "
        "--game, --players, --mark or --first.");
  }
  Record record = open_game(path, options.game_name());
  if (options.text("--level")) {
    set_opponent(record.settings, *options.text("--level"));
  } else if (record.settings.players == 1 && !record.settings.bot.empty()) {
    throw InvalidInput(cat("This game was against the bot ", quote(record.settings.bot, 200),
                           ". A file never starts a program, so name the opponent with --level."));
  }
  return record;
}

void apply_flags(const Options& options, Setup& setup) {
  Settings& settings = setup.settings;
  settings.game = Game(options.game_name()).name();
  if (options.text("--players")) settings.players = parse_players(*options.text("--players"));
  if (options.text("--first")) settings.first = parse_first(*options.text("--first"));
  if (options.text("--mark")) settings.mark = parse_mark(*options.text("--mark"));
  const bool needs_computer =
      options.text("--level") || (options.text("--first") && settings.first != First::You);
  if (needs_computer && settings.players == 2) {
    throw InvalidInput(
        cat(options.text("--level") ? "--level" : cat("--first ", settings.first),
            " is for a game against the computer, so it does not go with --players 2."));
  }
  if (options.text("--level")) set_opponent(settings, *options.text("--level"));
  setup.has_players = options.text("--players") || needs_computer;
  setup.has_first = options.text("--first").has_value();
  setup.has_level = options.text("--level").has_value();
}

int run_play(const Options& options) {
  if (options.has("--json")) {
    throw InvalidInput("A game has no JSON form. --json is for commands such as analyze.");
  }
  Setup setup;
  setup.seed = options.seed;
  setup.limits = options.limits();
  setup.numpad = options.has("--numpad");
  setup.speak = options.has("--speak") || variable("TICTACTOE_SPEAK") == "1";
  if (options.text("--load")) {
    setup.resumed = resume(options, *options.text("--load"));
  } else {
    apply_flags(options, setup);
  }

  const bool on_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  const bool wants_lines = options.has("--plain") || setup.speak || variable("TERM") == "dumb";
  if (on_terminal && !wants_lines && run_full_screen(setup)) return exit_done;
  StandardInput input;
  Console console(input, std::cout, on_terminal);
  run_dialogue(console, setup);
  return exit_done;
}

}  // namespace

Command play_command() {
  return {"play",
          "Play a game (the default)",
          run_play,
          {{"--players", "1|2", "You against the computer, or two people"},
           {"--mark", "X|O", "Your mark, or player 1's"},
           {"--first", "WHO", "you, computer or toss (default)"},
           {"--level", "NAME", "random, easy, medium (default), hard, master, or a bot's command"},
           {"--load", "FILE", "Resume a saved game"},
           {"--numpad", "", "Put boxes 7 8 9 on top, on 3x3 boards"},
           {"--plain", "", "A line dialogue in place of the full screen"},
           {"--speak", "", "The dialogue for screen readers (or TICTACTOE_SPEAK=1)"}}};
}

}  // namespace ttt
