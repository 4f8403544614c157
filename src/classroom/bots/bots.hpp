// Programs that speak one of the protocols, as players. `name` is what results call a bot. Each
// function throws InvalidInput if its protocol cannot express `game`.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "classroom/process/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

std::unique_ptr<Player> make_line_bot(std::string name, std::string command, const Game& game,
                                      Timeouts timeouts);
std::unique_ptr<Player> make_codingame_bot(std::string name, std::string command, const Game& game,
                                           Timeouts timeouts);
std::unique_ptr<Player> make_gomocup_bot(std::string name, std::string command, const Game& game,
                                         Timeouts timeouts);

// What CodinGame's referee would not have let pass: the first case of each kind.
struct Violations {
  std::mutex mutex;  // One bot may be playing on many threads.
  std::string too_slow;
  std::string extra_spaces;
};

// If `player` is a CodinGame bot, it gets its legal moves shuffled from now on, as it would there,
// and what the referee would reject is recorded.
void imitate_codingame(Player& player, Violations& violations);

}  // namespace ttt
