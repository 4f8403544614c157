#include "cli/online.hpp"

#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/play.hpp"

namespace ttt {
namespace {

// Returns only if there is no such program.
void exec(std::string path, std::vector<std::string> arguments) {
  std::vector<char*> words = {path.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  execv(path.c_str(), words.data());
}

// Of the three commands, those with no argument serve the page.
int run_online(const Options& options) {
  exec_online({options.command_line.begin() + 1, options.command_line.end()},
              options.arguments.empty());
}

}  // namespace

std::string program_folder() {
  std::array<char, PATH_MAX> link{"/proc/self/exe"};
#ifdef __APPLE__
  std::uint32_t size = link.size();
  _NSGetExecutablePath(link.data(), &size);
#endif
  std::array<char, PATH_MAX> real{};
  if (realpath(link.data(), real.data()) == nullptr) return ".";
  const std::string path = real.data();
  return path.substr(0, path.rfind('/'));
}

void exec_online(std::vector<std::string> arguments, bool needs_page) {
  // ./play names a script here, which builds what is needed and then runs it.
  if (const char* builder = std::getenv("TICTACTOE_ONLINE_BUILDER")) {
    arguments.insert(arguments.begin(), needs_page ? "with-page" : "without-page");
    exec(builder, arguments);
  } else {
    exec(program_folder() + "/tictactoe-online", arguments);
    exec(program_folder() + "/../libexec/tictactoe/tictactoe-online", arguments);
  }
  throw InvalidInput(
      "This copy was built without online play. Start it with ./play, which builds that on first "
      "use, or configure it with -DTICTACTOE_ONLINE=ON.");
}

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
