// A set of cells of a 3x3 board, as nine bits:
//
//   0 1 2
//   3 4 5
//   6 7 8
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/board_text.hpp"

namespace ttt::square {

using Set = std::uint16_t;
using Triple = std::array<int, 3>;

constexpr Set all = 0x1FF;

constexpr Set bit(int cell) { return static_cast<Set>(1U << static_cast<unsigned>(cell)); }
constexpr bool has(unsigned set, int cell) { return (set & bit(cell)) != 0; }
constexpr Set set_of(const Triple& line) { return bit(line[0]) | bit(line[1]) | bit(line[2]); }

inline constexpr std::array<Triple, 8> classic_lines = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

// For each set, the cells that give it a classic line when added.
inline constexpr std::array<Set, all + 1> completions = [] {
  std::array<Set, all + 1> table{};
  for (unsigned set = 0; set <= all; ++set) {
    for (const Triple& line : classic_lines) {
      const unsigned missing = set_of(line) & ~set;
      if (missing == 0) table[set] = all;
      if (std::has_single_bit(missing)) table[set] |= missing;
    }
  }
  return table;
}();

constexpr bool has_line(unsigned set) { return (completions[set] & set) != 0; }

// Whether taking away one cell leaves no line.
constexpr bool made_in_one_move(unsigned set) {
  for (int cell = 0; cell < 9; ++cell) {
    if (!has_line(set & ~unsigned{bit(cell)})) return true;
  }
  return false;
}

constexpr std::optional<Mark> mark_at(const BySide<Set>& marks, int cell) {
  for (const Mark mark : both_marks) {
    if (has(marks[mark], cell)) return mark;
  }
  return std::nullopt;
}

inline std::vector<Line> lines_within(Set set, std::span<const Triple> lines = classic_lines) {
  std::vector<Line> within;
  for (const Triple& line : lines) {
    if ((set & set_of(line)) == set_of(line)) within.emplace_back(line.begin(), line.end());
  }
  return within;
}

// Who has won a board that was read from text, if anyone. Refuses impossible lines.
inline std::optional<Outcome> judge(const BySide<Set>& marks, Mark to_move,
                                    std::span<const Triple> lines = classic_lines) {
  BySide<bool> complete;
  BySide<bool> one_move;
  for (const Mark mark : both_marks) {
    complete[mark] = !lines_within(marks[mark], lines).empty();
    one_move[mark] = made_in_one_move(marks[mark]);
  }
  const std::optional<Mark> maker = line_maker(complete, one_move, to_move);
  return maker ? std::optional(win_for(*maker)) : std::nullopt;
}

constexpr int lines_through(int cell, std::span<const Triple> lines = classic_lines) {
  int count = 0;
  for (const Triple& line : lines) count += has(set_of(line), cell) ? 1 : 0;
  return count;
}

}  // namespace ttt::square
