// The person at the console, as a Player.
#pragma once

#include <functional>

#include "terminal/dialogue/console.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

class ConsolePlayer final : public Player {
 public:
  // Sees each line first. It returns true if the line was a command, which ends the turn.
  using Commands = std::function<bool(std::string_view line)>;

  ConsolePlayer(Console& console, std::string name, bool numpad, Commands commands);

  [[nodiscard]] std::string name() const override { return name_; }

  // Asks until the move is legal. After a command it returns no move.
  Move choose(const Game& game, Context& context) override;

 private:
  Console* console_;
  std::string name_;  // Empty if there is only one person.
  bool numpad_;
  Commands commands_;
};

}  // namespace ttt
