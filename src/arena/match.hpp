// What a tournament needs to know of a match beyond the public interface.
#pragma once

#include "tictactoe/arena.hpp"

namespace ttt {

// A player's failure that ends the whole match, since no other game would go better.
class CannotPlay : public PlayerError {
 public:
  CannotPlay(const std::string& message, int who, bool own_fault)
      : PlayerError(message), side(who), is_its_fault(own_fault) {}

  int side;           // 0 for A, and 1 for B.
  bool is_its_fault;  // If not, it may play well, but we have no way to ask it.
};

}  // namespace ttt
