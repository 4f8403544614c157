// Marks: one value for each side, and marks as text.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "tictactoe/game.hpp"

namespace ttt {

constexpr std::array<Mark, 2> both_marks = {Mark::X, Mark::O};

template <class T>
struct BySide {
  std::array<T, 2> values{};

  constexpr T& operator[](Mark mark) { return values[static_cast<std::size_t>(mark)]; }
  constexpr const T& operator[](Mark mark) const { return values[static_cast<std::size_t>(mark)]; }
  // Comparing the arrays would call memcmp(), which is slow for so few bytes.
  bool operator==(const BySide& other) const {
    return values[0] == other.values[0] && values[1] == other.values[1];
  }
};

// `X` or `O`, in either case.
std::optional<Mark> read_mark(std::string_view text);

}  // namespace ttt
