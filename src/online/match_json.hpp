// A match and its requests as the server's JSON, both ways.
#pragma once

#include "records/friend_match.hpp"

namespace ttt::online {

struct MatchState {
  FriendMatch match;
  BySide<bool> present;
};

std::string write_state(const FriendMatch& match, BySide<bool> present);

// None of it is trusted: the moves are played through the rules, which alone say whose turn it is
// and who has won. Throws an Error if it is not a possible game.
MatchState read_state(std::string_view text);

// The last part of a request's path, such as "moves"; and its body.
std::string_view route_of(MatchRequest::Kind kind);
std::optional<MatchRequest::Kind> kind_of_route(std::string_view route);
std::string body_of(const MatchRequest& request);

std::string join_body(const std::string& name, const std::string& key);

// An id or a token. Throws InvalidInput for one that is not fit for an address or a header.
std::string read_word(std::string_view text, const char* key);
bool is_plain_word(std::string_view text);

// The cause of a refusal, fit to show. Nothing if this is no refusal of ours, but a proxy's, say.
std::optional<std::string> read_refusal(std::string_view text);

[[noreturn]] void reject_answer();

}  // namespace ttt::online
