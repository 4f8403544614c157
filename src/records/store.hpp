// What the stores share: a first line with a name and a version.
#pragma once

#include <string_view>

#include "tictactoe/errors.hpp"

namespace ttt {

// A store that a later release wrote. It must be left as it is.
class NewerStore : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

struct StoreText {
  int version = 0;  // 0 for an empty store.
  std::string_view body{};
};

// Throws NewerStore, or else InvalidInput.
StoreText read_store_heading(std::string_view stored, std::string_view heading, int newest);

}  // namespace ttt
