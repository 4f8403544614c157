// The command line: what a command takes, and what it was given.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt {

struct Options;

// Carries out a command. It returns the exit code, and throws an Error for bad input.
using Run = int (*)(const Options&);

struct Options {
  Run run = nullptr;
  std::map<std::string, std::string> flags;  // Those that were given, by names such as "--game".
  std::vector<std::string> arguments;        // Moves, players or bots.
  std::vector<std::string> command_line;     // All but our name, for another executable.
  std::uint64_t seed = 0;                    // --seed, or a fresh one.
  std::optional<double> seconds;
  bool is_for_players = false;  // As the command is.

  [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
  [[nodiscard]] std::optional<std::string> text(const std::string& flag) const;

  // Throws InvalidInput with the range.
  [[nodiscard]] int number(const std::string& flag, int usual, int least, int most) const;

  [[nodiscard]] std::string game_name() const { return text("--game").value_or("classic"); }

  // --time, and Ctrl-C.
  [[nodiscard]] Limits limits() const;
};

struct Flag {
  const char* name;
  const char* value;  // What the help calls its value; empty for a switch.
  const char* help;
};

struct Arguments {
  const char* name = nullptr;  // None if the command takes no arguments.
  const char* help = "";
  bool required = false;
};

struct Command {
  const char* name;
  const char* summary;
  Run run;
  // Every command has --game, --seed, --time, --json and --lang. It lists one of them only to give
  // it other help.
  std::vector<Flag> flags{};
  Arguments arguments{};
  bool is_for_players = false;  // It speaks the user's language. The others are for programmers.
};

// The first of `commands` needs no name. Returns nothing if it has printed the help or the version.
// Throws InvalidInput for wrong usage.
std::optional<Options> read_options(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace ttt
