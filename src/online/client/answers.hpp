// Everything that is read from a server. Each reader throws InvalidInput for what makes no sense.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/match_json.hpp"

namespace ttt::online {

// An id or a token.
std::string read_word(std::string_view json, const char* key);

// The cause of a refusal, fit to show. Nothing if this is no refusal of ours, but a proxy's, say.
std::optional<std::string> read_refusal(std::string_view json);

// Server-sent events, which may arrive cut at any byte.
class EventReader {
 public:
  // The data of each event that `piece` completes.
  std::vector<std::string> read(std::string_view piece);

 private:
  std::string line_;
  std::string data_;
};

}  // namespace ttt::online
