// What a tournament needs to know of a match beyond the public interface.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

// A player's failure that ends the whole match, since no other game would go better.
class CannotPlay : public PlayerError {
 public:
  CannotPlay(int side, const std::string& message) : PlayerError(message), side_(side) {}

  // 0 for A, and 1 for B.
  [[nodiscard]] int side() const { return side_; }

 private:
  int side_;
};

}  // namespace ttt
