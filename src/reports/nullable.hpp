// Values of a report that may be null.
#pragma once

#include <optional>
#include <string>

#include "tictactoe/game.hpp"

namespace ttt {

template <class T>
std::optional<std::string> name_or_null(const std::optional<T>& value) {
  return value ? std::optional(to_string(*value)) : std::nullopt;
}

inline std::optional<std::string> text_or_null(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

inline std::optional<std::string> mover_or_null(const Game& game) {
  return game.outcome() ? std::nullopt : std::optional(to_string(game.to_move()));
}

}  // namespace ttt
