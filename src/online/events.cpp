#include "online/events.hpp"

#include <utility>

#include "online/match_json.hpp"

namespace ttt::online {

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
