#include "cli/online.hpp"

#include "cli/commands.hpp"
#include "cli/handover.hpp"
#include "cli/play.hpp"

namespace ttt {
namespace {

// Of the three commands, those with no argument serve the page.
int run_online(const Options& options) {
  hand_over(options.arguments.empty() ? Executable::OnlineWithPage : Executable::Online,
            options.command_line);
}

}  // namespace

std::vector<Command> online_commands(Run serve, Run invite, Run join) {
  const std::vector<Flag> serving = {
      {"--host", "ADDRESS", "0.0.0.0 opens it to your network (default: 127.0.0.1)"},
      {"--port", "N", "The port; 0 takes any that is free (default: 8033)"},
      {"--data", "FOLDER", "Where the games are kept (default: ~/.local/state/tictactoe)"}};
  std::vector<Flag> playing = {{"--name", "NAME", "What your friend sees you as"}};
  playing.insert(playing.end(), terminal_flags.begin(), terminal_flags.end());
  std::vector<Flag> both = playing;
  both.insert(both.end(), serving.begin(), serving.end());
  return {
      {"invite",
       "Start a game with a friend who is somewhere else",
       invite,
       both,
       {"SERVER", "Its address. Without one, this program serves the game"},
       true},
      {"join", "Play or watch the game of a link", join, playing, {"LINK", "The link", true}, true},
      {"serve", "Serve the page, and games between friends", serve, serving}};
}

std::vector<Command> online_commands() {
  return online_commands(run_online, run_online, run_online);
}

}  // namespace ttt
