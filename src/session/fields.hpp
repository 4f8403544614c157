// The settings as a form, which each front end draws in its own way.
#pragma once

#include "records/settings.hpp"

namespace ttt {

struct Option {
  std::string value;
  std::string label;
  std::string note{};
};

struct Field {
  std::string name;  // For set_by_name().
  std::string label;
  std::string value;
  std::vector<Option> options{};  // None for a text.
  bool applies = true;            // With this number of players.

  // The one that is chosen, or one that is so many further on. There must be options.
  [[nodiscard]] const Option& option(int steps = 0) const;
};

// All but the game.
std::vector<Field> fields_of(const Settings& settings);

}  // namespace ttt
