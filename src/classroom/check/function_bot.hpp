// A function in Python or JavaScript as a player.
#pragma once

#include <memory>

#include "arena/check.hpp"
#include "classroom/process/timeouts.hpp"

namespace ttt {

// `command` runs one of the adapters.
std::unique_ptr<Player> make_function_bot(std::string command, Timeouts timeouts);

// Whether each of the game's moves is one cell, which is all that a function returns.
bool function_can_play(const Game& game);

// Many functions take it for granted that they are O, and so second. If a classic `player` plays
// for one side whoever is to move, this is that side's seat.
std::optional<CheckSeat> only_seat_of(Player& player, const Limits& limits);

}  // namespace ttt
