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

// Empty if it is missing, or is no string.
std::string text_field_of(std::string_view text, const char* key) {
  const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  const auto found = json.find(key);
  return found != json.end() && found->is_string() ? found->get<std::string>() : "";
}

}  // namespace

std::string read_word(std::string_view json, const char* key) {
  std::string word = text_field_of(json, key);
  if (!is_plain_word(word)) reject_answer();
  return word;
}

std::optional<std::string> read_refusal(std::string_view json) {
  const std::string cause = text_field_of(json, "error");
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
