// Boards as text, such as `X.O/.X./... O`, and the checks that every family makes of them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/marks.hpp"
#include "notation/names.hpp"

namespace ttt {

struct BoardText {
  Pieces pieces = Pieces::Own;
  std::string cells{};         // X, O, a digit, or a dot for an empty one.
  std::string suffix{};        // What follows the colon; its meaning is the family's.
  std::optional<Mark> side{};  // The side to move, if it was named.

  [[nodiscard]] std::optional<Mark> at(int cell) const { return read_mark({&cells[cell], 1}); }
  [[nodiscard]] int count(Mark mark) const;

  // The side that was named; else the one that has played less, and X if equal.
  [[nodiscard]] Mark to_move() const;
};

// Throws InvalidInput for the wrong size or counts. The family checks the rest.
BoardText read_board(Shape shape, std::string_view text);

// Names the side to move only where the marks do not.
std::string write_board(Shape shape, BoardText board);

void refuse_suffix(const BoardText& board);
void refuse_more_than_three(const BoardText& board);

// The side that has a line, if any. Refuses lines that one last move cannot have made.
// `one_move` tells whether a side's lines would all go with a single mark.
std::optional<Mark> line_maker(BySide<bool> has_line, BySide<bool> one_move, Mark to_move);

}  // namespace ttt
