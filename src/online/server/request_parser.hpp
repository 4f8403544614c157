// Everything that is read from a request. Each throws a Refusal that names the fault.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "online/match_json.hpp"
#include "online/server/message.hpp"

namespace ttt::online {

enum class Endpoint : std::uint8_t { Create, Show, Listen, Change };

struct Route {
  Endpoint endpoint;
  std::string id{};
  MatchRequest::Kind change = MatchRequest::Kind::Move;
};

Route read_route(std::string_view method, std::string_view path);

// The fields of every route's body. Unknown ones are passed over, for the sake of later clients.
struct Body {
  std::optional<std::string> game;
  std::optional<std::string> name;
  std::string key;
  std::optional<std::string> move;
  std::optional<std::uint64_t> ply;
  std::optional<std::uint64_t> revision;
};

Body read_body(std::string_view text);

// Throws a Refusal if the body lacks what that kind of request needs.
MatchRequest request_from(MatchRequest::Kind kind, const Body& body);

// The token in an Authorization header.
std::string_view read_token(std::string_view header);

// An IP address as quotas count it: empty for the loopback, and only the network of an IPv6
// address, since one household has all of that.
std::string read_address(const std::string& text);

// Whose request it is. Only a proxy on this machine is believed when it names someone else.
std::string read_sender(const std::string& peer, std::string_view forwarded_for);

}  // namespace ttt::online
