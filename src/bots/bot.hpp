// Programs as players.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bots/patience.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

// The level that `name` stands for, if it is not a bot's command.
std::optional<Level> level_named(std::string_view name);

// A level, `codingame:COMMAND`, or a command that speaks our protocol. A bot starts when it is
// first asked. If it fails, choose() throws PlayerError with a diagnosis, and the next call
// restarts it. Throws InvalidInput if the bot cannot play `game` at all.
std::unique_ptr<Player> make_player(const std::string& name, const Game& game,
                                    double allowance = start_allowance);

}  // namespace ttt
