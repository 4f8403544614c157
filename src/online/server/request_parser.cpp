#include "online/server/request_parser.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/server/limits.hpp"

namespace ttt::online {
namespace {

struct RouteOfGame {
  std::string_view method;
  std::string_view ending;
  Endpoint endpoint;
};

constexpr std::array<RouteOfGame, 7> routes_of_game = {{
    {"GET", "", Endpoint::Show},
    {"GET", "/events", Endpoint::Listen},
    {"POST", "/join", Endpoint::Join},
    {"POST", "/moves", Endpoint::Move},
    {"POST", "/resign", Endpoint::Resign},
    {"POST", "/takeback", Endpoint::TakeBack},
    {"POST", "/rematch", Endpoint::Rematch},
}};

std::optional<std::string> text_field(const nlohmann::json& body, const char* key) {
  const auto field = body.find(key);
  if (field == body.end() || field->is_null()) return std::nullopt;
  if (!field->is_string()) throw Refusal(Unreadable, cat('"', key, "\" must be a string."));
  return field->get<std::string>();
}

std::string read_name(std::string_view text) {
  const std::string_view name = trim(text);
  if (printable(name) != name) throw Refusal(Unreadable, "A name cannot hold control characters.");
  if (to_utf32(name).size() > max_name_characters) {
    throw Refusal(Unreadable, cat("A name has at most ", max_name_characters, " characters."));
  }
  return std::string(name);
}

}  // namespace

Route read_route(std::string_view method, std::string_view path) {
  constexpr std::string_view prefix = "/api/games/";
  if (method == "POST" && path == "/api/games") return {Endpoint::Create};
  if (path.starts_with(prefix)) {
    const std::string_view rest = path.substr(prefix.size());
    const std::string_view id = rest.substr(0, rest.find('/'));
    for (const RouteOfGame& route : routes_of_game) {
      if (route.method == method && route.ending == rest.substr(id.size())) {
        return {route.endpoint, std::string(id)};
      }
    }
  }
  throw Refusal(NotFound, "There is no such route.");
}

Body read_body(std::string_view text) {
  if (text.size() > max_body_bytes) {
    throw Refusal(TooLarge, cat("A body has at most ", max_body_bytes, " bytes."));
  }
  Body body;
  if (trim(text).empty()) return body;
  const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) throw Refusal(Unreadable, "The body must be a JSON object, in UTF-8.");
  body.game = text_field(json, "game").value_or(body.game);
  body.name = read_name(text_field(json, "name").value_or(""));
  body.key = text_field(json, "key").value_or("");
  body.move = text_field(json, "move");
  if (const auto ply = json.find("ply"); ply != json.end()) {
    if (!ply->is_number_unsigned()) {
      throw Refusal(Unreadable, "\"ply\" must be the number of moves before this one.");
    }
    body.ply = ply->get<std::size_t>();
  }
  return body;
}

std::string_view read_token(std::string_view header) {
  const std::vector<std::string_view> words = split(header);
  if (words.size() != 2 || lower(words[0]) != "bearer") {
    throw Refusal(NoSuchToken, "This needs a seat's token, as \"Authorization: Bearer TOKEN\".");
  }
  return words[1];
}

std::string read_address(const std::string& text) {
  in6_addr address{};
  // An IPv4 address is read in the form that a socket for both kinds gives it.
  if (inet_pton(AF_INET6, text.c_str(), &address) != 1 &&
      inet_pton(AF_INET6, cat("::ffff:", text).c_str(), &address) != 1) {
    return "unknown";
  }
  const bool is_ipv4 = IN6_IS_ADDR_V4MAPPED(&address);
  if (is_ipv4 ? address.s6_addr[12] == 127 : IN6_IS_ADDR_LOOPBACK(&address)) return "";
  if (!is_ipv4) std::fill_n(&address.s6_addr[8], 8, 0);
  std::array<char, INET6_ADDRSTRLEN> written{};
  return inet_ntop(AF_INET6, &address, written.data(), written.size());
}

std::string read_sender(const std::string& peer, std::string_view forwarded_for) {
  const std::string address = read_address(peer);
  // A proxy adds its client at the end. What stands before that is the client's own claim.
  const std::vector<std::string_view> hops = split(forwarded_for, ", \t");
  return address.empty() && !hops.empty() ? read_address(std::string(hops.back())) : address;
}

}  // namespace ttt::online
