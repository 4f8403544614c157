#include "cli/play.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>

#include "base/clock.hpp"
#include "cli/commands.hpp"
#include "cli/handover.hpp"
#include "cli/positions.hpp"
#include "computer/computer.hpp"
#include "host/files.hpp"
#include "terminal/dialogue/dialogue.hpp"
#include "terminal/screen/game_page.hpp"

namespace ttt {
namespace {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// A single word that is no program is far more likely a mistyped level than a bot.
bool names_a_bot(const std::string& name) {
  if (level_named(name)) return false;
  if (name.find_first_of(" /:.") != std::string::npos) return true;
  const std::vector<std::string_view> folders = split(environment_variable("PATH"), ":");
  return !name.empty() && std::any_of(folders.begin(), folders.end(), [&](std::string_view folder) {
    return access(cat(folder, '/', name).c_str(), X_OK) == 0;
  });
}

bool on_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Clock system_clock() {
  const std::time_t time = std::time(nullptr);
  std::tm local{};
  localtime_r(&time, &local);
  return {milliseconds_since_1970, static_cast<int>(local.tm_gmtoff / 60)};
}

Seat opponent_named(const std::string& name, const Game& game, const JobRunner::MakeBot& make_bot) {
  if (!make_bot || !names_a_bot(name)) return {Seat::Kind::Level, parse_level(name)};
  static_cast<void>(make_bot(name, game));  // Throws if it cannot play this game.
  return {Seat::Kind::Bot, Level::Medium, name};
}

void resume_file(const Options& options, Controller& controller,
                 const JobRunner::MakeBot& make_bot) {
  for (const char* flag : {"--game", "--players", "--mark", "--first", "--board"}) {
    if (options.has(flag)) {
      throw InvalidInput(
          cat("A saved game has its own game and seats, so --load does not go with ", flag, '.'));
    }
  }
  Opened opened = open_game(*options.text("--load"), options.game_name());
  std::optional<Seat> opponent;
  if (const auto name = options.text("--level")) {
    opponent = opponent_named(*name, opened.record.game, make_bot);
  } else if (const Seat& bot = opened.record.opponent; bot.kind == Seat::Kind::Bot) {
    throw InvalidInput(cat("This game was against the bot ", quote(bot.name, 200),
                           ". A file never starts a program, so name the opponent with --level."));
  }
  controller.open(std::move(opened), opponent);
}

FirstGame first_game_of(const Options& options, const JobRunner::MakeBot& make_bot) {
  FirstGame first_game;
  Settings& settings = first_game.settings;
  for (const char* name : {"game", "players", "first", "mark"}) {
    if (const auto value = options.text(cat("--", name))) set_by_name(settings, name, *value);
  }
  first_game.has_first = options.has("--first");
  first_game.has_level = options.has("--level");
  const bool needs_computer =
      first_game.has_level || (first_game.has_first && (settings.first == First::Computer ||
                                                        settings.first == First::Toss));
  if (needs_computer && !settings.opponent.is_computer()) {
    throw InvalidInput(
        cat(first_game.has_level ? "--level" : cat("--first ", settings.first),
            " is for a game against the computer, so it does not go with --players 2."));
  }
  if (first_game.has_level) {
    settings.opponent = opponent_named(*options.text("--level"), Game(settings.game), make_bot);
  }
  first_game.has_players = options.has("--players") || needs_computer;
  first_game.seed = options.seed;
  if (!options.has("--board")) return first_game;

  const Game start = position_of(options);
  first_game.board = start.board();
  const bool you_start = new_record(settings, {}, first_game.board).mark == start.to_move();
  if (first_game.has_first && settings.first != (you_start ? First::You : First::Computer)) {
    throw InvalidInput(
        cat("On this board it is ", start.to_move(), "'s turn, so leave out --first."));
  }
  return first_game;
}

// Games and progress are stored only for a person at a terminal, never for a pipe.
PlayContext context_for(Controller& controller) {
  PlayContext context;
  controller.set_clock(system_clock());
  context.controller = &controller;
  context.stores = Stores(on_terminal() ? state_folder() : "");
  context.exchange();
  return context;
}

int run_in_terminal(const Options& options, PlayContext context) {
  if (options.has("--json")) {
    throw InvalidInput("A game has no JSON form. --json is for commands such as analyze.");
  }
  context.limits = options.limits();
  context.can_colour = on_terminal() && environment_variable("NO_COLOR").empty() &&
                       environment_variable("TERM") != "dumb";
  context.numpad = options.has("--numpad");
  context.speak = options.has("--speak") || environment_variable("TICTACTOE_SPEAK") == "1";
  const bool wants_lines =
      options.has("--plain") || context.speak || environment_variable("TERM") == "dumb";
  const ScreenEnd end = on_terminal() && !wants_lines ? run_full_screen(context) : ScreenEnd();
  if (!end.was_shown) {
    StandardInput input;
    Console console(input, std::cout, on_terminal());
    run_dialogue(console, context);
    input.require_no_error();
  }
  context.exchange();  // A write that failed earlier may work now.
  std::vector<std::string> next;
  if (!end.invite_to.empty()) next = {"invite", "--game=" + end.invite_to};
  if (context.needs_transport()) {
    const StoredMatch& match = context.controller->friend_game()->stored();
    next = {"join", cat(match.server, "#friend=", match.id)};
  }
  if (next.empty()) return exit_done;
  for (const Flag& flag : terminal_flags) {
    if (options.has(flag.name)) next.emplace_back(flag.name);
  }
  if (const auto language = options.text("--lang")) next.push_back("--lang=" + *language);
  hand_over(end.invite_to.empty() ? Executable::Online : Executable::OnlineWithPage, next);
}

int run_play(const Options& options) {
  if (names_a_bot(options.text("--level").value_or(""))) {
    hand_over(Executable::Classroom, options.command_line);
  }
  return play_game(options, {});
}

}  // namespace

int play_game(const Options& options, const JobRunner::MakeBot& make_bot) {
  Controller controller(options.seed, fresh_seed());
  PlayContext context = context_for(controller);
  context.runner = JobRunner(make_bot);
  if (options.has("--load")) {
    resume_file(options, controller, make_bot);
    context.files.remember(controller, *options.text("--load"));
  } else {
    context.first_game = first_game_of(options, make_bot);
  }
  return run_in_terminal(options, std::move(context));
}

int play_in_terminal(const Options& options, Transport& transport,
                     const std::function<void(PlayContext&)>& begin) {
  Controller controller(options.seed, fresh_seed());
  PlayContext context = context_for(controller);
  context.transport = &transport;
  controller.go_home();  // For after the game with the friend.
  begin(context);
  return run_in_terminal(options, std::move(context));
}

int practise_in_terminal(const Options& options, const std::function<void(Controller&)>& begin) {
  Controller controller(options.seed, fresh_seed());
  PlayContext context = context_for(controller);
  const Paragraph trouble = controller.snapshot().remark;
  controller.go_home();
  begin(controller);
  if (!trouble.text.empty()) controller.say(trouble.text, trouble.tone);
  return run_in_terminal(options, std::move(context));
}

Command play_command() {
  Command command{
      "play",
      "Play a game (the default)",
      run_play,
      {{"--players", "1|2", "You against the computer, or two people"},
       {"--mark", "X|O", "Your mark, or player 1's"},
       {"--first", "WHO", "you, computer, toss (default) or turns"},
       {"--level", "NAME", "random, easy, medium (default), hard, master, or a bot's command"},
       {"--load", "FILE", "Resume a saved game"},
       board_flag},
      {},
      true};
  command.flags.insert(command.flags.end(), terminal_flags.begin(), terminal_flags.end());
  return command;
}

}  // namespace ttt
