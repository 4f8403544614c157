// Nine cells as a program shows them. Unlike a Game, they may break any rule.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt::classroom {

constexpr int cell_count = 9;

constexpr std::array<std::array<int, 3>, 8> grid_lines = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

constexpr std::array<std::string_view, cell_count> cell_names = {
    "top left",     "top middle",  "top right",     "middle left", "centre",
    "middle right", "bottom left", "bottom middle", "bottom right"};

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
  [[nodiscard]] bool is_full() const { return marks() == cell_count; }

  [[nodiscard]] std::vector<int> free_cells() const {
    std::vector<int> free;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (!cells_[cell]) free.push_back(cell);
    }
    return free;
  }

  // Whether it has every mark of `earlier`, in the same cell.
  [[nodiscard]] bool contains(const Grid& earlier) const {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (earlier[cell] && earlier[cell] != cells_[cell]) return false;
    }
    return true;
  }

  // The index in grid_lines of the first that `mark` fills. Without a mark, the first empty one.
  [[nodiscard]] std::optional<int> line_of(std::optional<Mark> mark) const {
    for (int index = 0; index < std::ssize(grid_lines); ++index) {
      const auto [a, b, c] = grid_lines[index];
      if (cells_[a] == mark && cells_[b] == mark && cells_[c] == mark) return index;
    }
    return std::nullopt;
  }
  [[nodiscard]] bool has_line(Mark mark) const { return line_of(mark).has_value(); }

  [[nodiscard]] std::optional<Mark> winner() const {
    if (has_line(Mark::X)) return Mark::X;
    return has_line(Mark::O) ? std::optional(Mark::O) : std::nullopt;
  }
  [[nodiscard]] bool is_over() const { return winner() || is_full(); }

  // Whether any way of playing on, with `mover` first, ends in a win.
  [[nodiscard]] bool can_be_won(Mark mover) const {
    const std::vector<int> free = free_cells();
    return winner() || std::any_of(free.begin(), free.end(), [&](int cell) {
             return with(cell, mover).can_be_won(other(mover));
           });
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

}  // namespace ttt::classroom
