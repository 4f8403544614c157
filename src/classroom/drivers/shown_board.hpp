// Nine cells as a program shows them. Unlike a Game, they may break any rule.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "tictactoe/game.hpp"

namespace ttt::classroom {

constexpr int cell_count = 9;

// The rows, the columns and the diagonals, with one bit for each cell. Cell 0 has the lowest.
constexpr std::array<unsigned, 8> board_lines = {0b000'000'111, 0b000'111'000, 0b111'000'000,
                                                 0b001'001'001, 0b010'010'010, 0b100'100'100,
                                                 0b100'010'001, 0b001'010'100};

constexpr std::array<std::string_view, cell_count> cell_names = {msgid("top left"),
                                                                 msgid("top middle"),
                                                                 msgid("top right"),
                                                                 msgid("middle left"),
                                                                 "centre",
                                                                 msgid("middle right"),
                                                                 msgid("bottom left"),
                                                                 msgid("bottom middle"),
                                                                 msgid("bottom right")};

class ShownBoard {
 public:
  static constexpr int possible = 19683;  // 3 to the power of 9.

  ShownBoard() = default;
  explicit ShownBoard(const Game& classic) {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (const std::optional<Mark> mark = classic.at(cell)) *this = with(cell, *mark);
    }
  }

  [[nodiscard]] std::optional<Mark> operator[](int cell) const {
    if (cells_of(Mark::X)[cell]) return Mark::X;
    return cells_of(Mark::O)[cell] ? std::optional(Mark::O) : std::nullopt;
  }
  bool operator==(const ShownBoard&) const = default;

  [[nodiscard]] ShownBoard with(int cell, Mark mark) const {
    ShownBoard next = *this;
    next.crosses_[cell] = mark == Mark::X;
    next.noughts_[cell] = mark == Mark::O;
    return next;
  }

  [[nodiscard]] int count(Mark mark) const { return static_cast<int>(cells_of(mark).count()); }
  [[nodiscard]] int marks() const { return count(Mark::X) + count(Mark::O); }
  [[nodiscard]] bool is_full() const { return cells_of(std::nullopt).none(); }

  [[nodiscard]] std::vector<int> free_cells() const {
    std::vector<int> free;
    free.reserve(cell_count);
    for (int cell = 0; cell < cell_count; ++cell) {
      if (!(*this)[cell]) free.push_back(cell);
    }
    return free;
  }

  // Whether it has every mark of `earlier`, in the same cell.
  [[nodiscard]] bool contains(const ShownBoard& earlier) const {
    return (earlier.crosses_ & ~crosses_).none() && (earlier.noughts_ & ~noughts_).none();
  }

  // The index in board_lines of the first that `mark` fills. Without a mark, the first empty one.
  [[nodiscard]] std::optional<int> line_of(std::optional<Mark> mark) const {
    for (int index = 0; index < std::ssize(board_lines); ++index) {
      if ((cells_of(mark).to_ulong() & board_lines[index]) == board_lines[index]) return index;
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
    for (int cell = 0; cell < cell_count; ++cell) {
      number = (number * 3) + (crosses_[cell] ? 1 : 0) + (noughts_[cell] ? 2 : 0);
    }
    return number;
  }

  // As in "X.O/.X./...".
  [[nodiscard]] std::string text() const {
    std::string text;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (cell > 0 && cell % 3 == 0) text += '/';
      const std::optional<Mark> mark = (*this)[cell];
      text += mark ? to_string(*mark) : ".";
    }
    return text;
  }

 private:
  using Cells = std::bitset<cell_count>;

  [[nodiscard]] Cells cells_of(std::optional<Mark> mark) const {
    if (!mark) return ~(crosses_ | noughts_);
    return mark == Mark::X ? crosses_ : noughts_;
  }

  Cells crosses_;
  Cells noughts_;
};

}  // namespace ttt::classroom
