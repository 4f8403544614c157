// How a bot's name becomes a player. docs/bots.md lists the ways to write one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/process/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

enum class BotKind : std::uint8_t {
  Level,
  Protocol,
  CodinGame,
  Gomocup,
  Console,
  Function,
  Cs50,
  Page
};

// In lower case.
std::string to_string(BotKind kind);

struct BotOptions {
  Timeouts timeouts{};
  std::vector<std::string> answers{};  // For a console program: the lines to type before the game,
  std::string cells{};                 // and the form of a move. Each is found out if it is empty.
  bool in_sandbox = false;             // For what is in a folder or an archive.
};

class Program;

// Copies share one Program, so a source is compiled and examined once for all threads.
class Bot {
 public:
  // Nothing runs yet. Throws InvalidInput if the bot cannot play `game` at all, or needs a sandbox
  // that does not work here.
  Bot(std::string name, const Game& game, const BotOptions& options = {});
  Bot(std::string name, std::shared_ptr<Program> program)
      : name_(std::move(name)), program_(std::move(program)) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Program& program() const { return *program_; }

  // It starts when it is first asked. If it fails, choose() throws PlayerError with a diagnosis,
  // and the next call restarts it.
  [[nodiscard]] std::unique_ptr<Player> player() const;

 private:
  std::string name_;
  std::shared_ptr<Program> program_;
};

// A folder or a download among `names` is a class, and each submission in it is a bot.
std::vector<Bot> read_bots(const std::vector<std::string>& names, const Game& game,
                           const BotOptions& options);

// For a game against a person, who has named the bot. It runs in no sandbox.
std::unique_ptr<Player> make_player(const std::string& name, const Game& game);

}  // namespace ttt
