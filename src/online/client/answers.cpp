#include "online/client/answers.hpp"

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.hpp"
#include "online/client/fetch.hpp"
#include "online/client/link.hpp"

namespace ttt::online {
namespace {

using Json = nlohmann::json;

[[noreturn]] void reject_answer() {
  throw InvalidInput("That is not a tictactoe server: its answer makes no sense.");
}

Json parse_answer(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

// Null if it is missing, or if `json` is no object.
const Json& member(const Json& json, const std::string& key) {
  static const Json missing;
  const auto found = json.find(key);
  return found == json.end() ? missing : *found;
}

std::string text_of(const Json& json) { return json.is_string() ? json.get<std::string>() : ""; }

int count_of(const Json& json) {
  if (!json.is_number_unsigned()) return 0;
  return static_cast<int>(std::min<std::uint64_t>(json.get<std::uint64_t>(), INT_MAX));
}

}  // namespace

FriendState read_state(std::string_view json) {
  const Json game = parse_answer(json);
  if (!member(game, "moves").is_array()) reject_answer();
  FriendState state;
  state.game = text_of(member(game, "game"));
  state.first = text_of(member(game, "first"));
  state.resigned = text_of(member(game, "resigned"));
  state.asking = text_of(member(game, "asking"));
  for (const Json& move : member(game, "moves")) {
    if (!move.is_string()) reject_answer();
    state.moves += text_of(move) + ' ';
  }
  for (const Mark mark : both_marks) {
    const Json& name = member(member(game, "names"), to_string(mark));
    if (name.is_string()) state.names[mark] = text_of(name);
    const Json& present = member(member(game, "present"), to_string(mark));
    state.present[mark] = present.is_boolean() && present.get<bool>();
    state.wins[mark] = count_of(member(member(game, "score"), to_string(mark)));
  }
  state.draws = count_of(member(member(game, "score"), "draw"));
  return state;
}

std::string read_word(std::string_view json, const char* key) {
  std::string word = text_of(member(parse_answer(json), key));
  if (!is_plain_word(word)) reject_answer();
  return word;
}

std::optional<std::string> read_refusal(std::string_view json) {
  const std::string cause = text_of(member(parse_answer(json), "error"));
  if (cause.empty()) return std::nullopt;
  return printable(cause.substr(0, 400));
}

std::vector<std::string> EventReader::read(std::string_view piece) {
  std::vector<std::string> events;
  for (const char c : piece) {
    if (line_.size() + data_.size() > max_answer_bytes) reject_answer();
    if (c != '\n') {
      if (c != '\r') line_ += c;
      continue;
    }
    if (line_.starts_with("data:")) data_ += line_.substr(5);
    if (line_.empty() && !data_.empty()) events.push_back(std::exchange(data_, ""));
    line_.clear();
  }
  return events;
}

}  // namespace ttt::online
