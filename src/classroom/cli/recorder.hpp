// Saves the games of matches as game-00001.txt and so on.
#pragma once

#include <filesystem>

#include "tictactoe/arena.hpp"

namespace ttt {

// The numbers go on from any that the folder holds. No file is ever replaced, not even one that
// another match is writing there at the same time. Every failure throws InvalidInput.
class Recorder {
 public:
  explicit Recorder(const std::string& folder);

  void begin_match(const std::string& a, const std::string& b);
  void save(const MatchGame& played);

 private:
  [[noreturn]] void fail(const std::error_code& cause) const;
  [[nodiscard]] bool create(std::int64_t number, std::string_view text) const;

  std::filesystem::path folder_;
  std::array<std::string, 2> names_;
  std::int64_t highest_ = 0;
  std::int64_t first_ = 1;  // The number for game 0 of this match.
};

}  // namespace ttt
