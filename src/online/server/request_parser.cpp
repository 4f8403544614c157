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

std::optional<std::uint64_t> number_field(const nlohmann::json& body, const char* key) {
  const auto field = body.find(key);
  if (field == body.end()) return std::nullopt;
  if (!field->is_number_unsigned()) {
    throw Refusal(Unreadable, cat('"', key, "\" must be a whole number, 0 or more."));
  }
  return field->get<std::uint64_t>();
}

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
    const std::string id(rest.substr(0, rest.find('/')));
    const std::string_view ending = rest.substr(id.size());
    if (method == "GET" && ending.empty()) return {Endpoint::Show, id};
    if (method == "GET" && ending == "/events") return {Endpoint::Listen, id};
    const auto kind = ending.empty() ? std::nullopt : kind_of_route(ending.substr(1));
    if (method == "POST" && kind) return {Endpoint::Change, id, *kind};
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
  body.game = text_field(json, "game");
  if (const auto name = text_field(json, "name")) body.name = read_name(*name);
  body.key = text_field(json, "key").value_or("");
  body.move = text_field(json, "move");
  body.ply = number_field(json, "ply");
  body.revision = number_field(json, "revision");
  return body;
}

MatchRequest request_from(MatchRequest::Kind kind, const Body& body) {
  MatchRequest request{kind, "", body.ply.value_or(0), body.revision};
  if (kind == MatchRequest::Kind::Move) {
    if (!body.move || !body.ply) throw Refusal(Unreadable, R"(A move needs "move" and "ply".)");
    request.text = *body.move;
  } else if (kind == MatchRequest::Kind::Name) {
    if (!body.name) throw Refusal(Unreadable, R"(That needs a "name".)");
    request.text = *body.name;
  } else if (kind == MatchRequest::Kind::Rematch) {
    request.text = body.game.value_or("");
  }
  return request;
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
