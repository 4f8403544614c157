// Nine cells as a program shows them. Unlike a Game, they may break any rule.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "tictactoe/game.hpp"

namespace ttt::console {

constexpr int cell_count = 9;

class Grid {
 public:
  static constexpr int possible = 19683;  // 3 to the power of 9.

  Grid() = default;
  explicit Grid(const Game& classic) {
    for (int cell = 0; cell < cell_count; ++cell) cells_[cell] = classic.at(cell);
  }

  [[nodiscard]] std::optional<Mark> operator[](int cell) const { return cells_[cell]; }
  bool operator==(const Grid&) const = default;

  [[nodiscard]] Grid with(int cell, Mark mark) const {
    Grid next = *this;
    next.cells_[cell] = mark;
    return next;
  }

  [[nodiscard]] int count(Mark mark) const {
    return static_cast<int>(std::count(cells_.begin(), cells_.end(), mark));
  }
  [[nodiscard]] int marks() const { return count(Mark::X) + count(Mark::O); }

  [[nodiscard]] bool has_line(Mark mark) const {
    const auto holds = [&](int first, int step) {
      return cells_[first] == mark && cells_[first + step] == mark &&
             cells_[first + step + step] == mark;
    };
    return holds(0, 1) || holds(3, 1) || holds(6, 1) || holds(0, 3) || holds(1, 3) || holds(2, 3) ||
           holds(0, 4) || holds(2, 2);
  }

  // Less than `possible`, and different for each grid.
  [[nodiscard]] int number() const {
    int number = 0;
    for (const auto& cell : cells_) {
      number = (number * 3) + (cell ? 1 + static_cast<int>(*cell) : 0);
    }
    return number;
  }

  // As in "X.O/.X./...".
  [[nodiscard]] std::string text() const {
    std::string text;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (cell > 0 && cell % 3 == 0) text += '/';
      text += cells_[cell] ? to_string(*cells_[cell]) : ".";
    }
    return text;
  }

 private:
  std::array<std::optional<Mark>, cell_count> cells_{};
};

}  // namespace ttt::console
