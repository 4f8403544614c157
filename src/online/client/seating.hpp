// Getting a seat. These wait for the server, and throw an Error with the cause.
#pragma once

#include "online/client/seat_store.hpp"
#include "online/match_json.hpp"

namespace ttt::online {

// Starts a game on `server`, in which you are X.
std::pair<GameLink, SeatToken> create_game(const std::string& server, const std::string& game,
                                           const std::string& name);

// Nothing if both seats are taken.
std::optional<SeatToken> take_seat(const GameLink& link, const std::string& name);

MatchState look_at(const GameLink& link);

}  // namespace ttt::online
