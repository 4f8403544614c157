// What the front ends say of a session, so that they all say the same.
#pragma once

#include <string>

#include "session/session.hpp"

namespace ttt {

// "You" or "Computer"; between two people, "Player 1" or "Player 2".
std::string seat_name(const Session& session, Seat seat);

// The level, or the bot's name.
std::string opponent_name(const Settings& settings);

// "You move first.", after the result of the toss if there was one.
std::string opening_text(const Session& session);

// "Your move (X)." The game must be running.
std::string turn_text(const Session& session);

// "Computer played B2."; empty before the first move.
std::string last_move_text(const Session& session);

// "Player wins!" and the other four endings. The game must be over.
std::string result_text(const Session& session);

// "Score: You 1, Computer 0, Ties 2"
std::string score_text(const Session& session);

// The level to mention after three losses in a row.
std::optional<Level> easier_level(const Session& session);
std::string easier_level_text(Level level);

}  // namespace ttt
