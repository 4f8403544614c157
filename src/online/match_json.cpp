#include "online/match_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "game/queries.hpp"
#include "records/settings.hpp"

namespace ttt::online {
namespace {

using nlohmann::json;

constexpr auto request_routes = std::to_array<std::pair<MatchRequest::Kind, std::string_view>>({
    {MatchRequest::Kind::Join, "join"},
    {MatchRequest::Kind::Move, "moves"},
    {MatchRequest::Kind::Resign, "resign"},
    {MatchRequest::Kind::Takeback, "takeback"},
    {MatchRequest::Kind::Rematch, "rematch"},
    {MatchRequest::Kind::Decline, "decline"},
    {MatchRequest::Kind::Name, "name"},
});

template <class T>
json name_or_null(std::optional<T> value) {
  return value ? json(to_string(*value)) : json();
}

json parsed(std::string_view text) {
  return json::parse(std::string(text), nullptr, /*allow_exceptions=*/false);
}

// Null if it is missing, or if `object` is none.
const json& member(const json& object, const std::string& key) {
  static const json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

std::string text_of(const json& value) { return value.is_string() ? value.get<std::string>() : ""; }

std::uint64_t count_of(const json& value, std::uint64_t most) {
  return value.is_number_unsigned() ? std::min(value.get<std::uint64_t>(), most) : 0;
}

}  // namespace

void reject_answer() {
  throw InvalidInput(tr("That is not a tictactoe server: its answer makes no sense."));
}

std::string write_state(const FriendMatch& match, BySide<bool> present) {
  const Game& game = match.game;
  json state;
  state["game"] = game.name();
  state["first"] = to_string(game.first());
  state["moves"] = move_names(game, game.moves());
  state["to_move"] = match.outcome() ? json() : json(to_string(game.to_move()));
  state["outcome"] = name_or_null(match.outcome());
  state["resigned"] = name_or_null(match.resigned);
  state["asking"] = name_or_null(match.asking);
  state["next_game"] = match.next_game.empty() ? json() : json(match.next_game);
  state["revision"] = match.revision;
  for (const Mark mark : both_marks) {
    const std::string side = to_string(mark);
    state["names"][side] = match.names[mark] ? json(*match.names[mark]) : json();
    state["present"][side] = present[mark];
    state["score"][side] = match.wins(mark);
  }
  state["score"]["draw"] = match.draws();
  return state.dump();
}

MatchState read_state(std::string_view text) {
  const json state = parsed(text);
  const json& moves = member(state, "moves");
  if (!moves.is_array() || moves.size() > FriendMatch::max_moves ||
      !member(member(state, "names"), "X").is_string()) {
    reject_answer();
  }
  MatchState result{
      {Game(text_of(member(state, "game")), parse_mark(text_of(member(state, "first"))))}, {}};
  FriendMatch& match = result.match;
  for (const json& move : moves) match.game.play(match.game.parse(text_of(move)));
  if (!match.game.outcome()) match.resigned = read_mark(text_of(member(state, "resigned")));
  match.asking = read_mark(text_of(member(state, "asking")));
  if (const json& next = member(state, "next_game"); next.is_string()) {
    match.next_game = Game(text_of(next)).name();
  }
  match.revision = count_of(member(state, "revision"), INT64_MAX);
  const auto points = [&](const std::string& key) {
    return static_cast<int>(count_of(member(member(state, "score"), key), 999'999));
  };
  match.set_score({{points("X"), points("O")}}, points("draw"));
  for (const Mark mark : both_marks) {
    const json& name = member(member(state, "names"), to_string(mark));
    if (name.is_string()) match.names[mark] = sanitised_name(text_of(name));
    const json& present = member(member(state, "present"), to_string(mark));
    result.present[mark] = present.is_boolean() && present.get<bool>();
  }
  return result;
}

std::string_view route_of(MatchRequest::Kind kind) {
  return std::find_if(request_routes.begin(), request_routes.end(),
                      [kind](const auto& each) { return each.first == kind; })
      ->second;
}

std::optional<MatchRequest::Kind> kind_of_route(std::string_view route) {
  for (const auto& [kind, name] : request_routes) {
    if (name == route) return kind;
  }
  return std::nullopt;
}

std::string body_of(const MatchRequest& request) {
  using enum MatchRequest::Kind;
  json body = json::object();
  if (request.revision) body["revision"] = *request.revision;
  if (request.kind == Move) body["ply"] = request.ply;
  if (request.kind == Move) body["move"] = request.text;
  if (request.kind == Rematch) body["game"] = request.text;
  if (request.kind == Name) body["name"] = request.text;
  return body.dump();
}

std::string join_body(const std::string& name, const std::string& key) {
  return json{{"name", name}, {"key", key}}.dump(-1, ' ', false, json::error_handler_t::replace);
}

bool is_plain_word(std::string_view text) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  return !text.empty() && text.size() <= 128 && std::all_of(text.begin(), text.end(), fits);
}

std::string read_word(std::string_view text, const char* key) {
  std::string word = text_of(member(parsed(text), key));
  if (!is_plain_word(word)) reject_answer();
  return word;
}

std::optional<std::string> read_refusal(std::string_view text) {
  const std::string cause = text_of(member(parsed(text), "error"));
  if (cause.empty()) return std::nullopt;
  return printable(cause.substr(0, 400));
}

}  // namespace ttt::online
