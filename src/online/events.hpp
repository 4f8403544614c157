// Server-sent events, which may arrive cut at any byte.
#pragma once

#include <string>
#include <vector>

namespace ttt::online {

// No answer and no event of an honest server comes near this.
constexpr std::size_t max_answer_bytes = std::size_t{64} * 1024;

class EventReader {
 public:
  // The data of each event that `piece` completes. Throws InvalidInput if one is too long.
  std::vector<std::string> read(std::string_view piece);

 private:
  std::string line_;
  std::string data_;
};

}  // namespace ttt::online
