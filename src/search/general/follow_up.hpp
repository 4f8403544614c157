// Following up, where marks fall and each side wants a line of its own.
//
// With an even number of cells left, the mover's opponent can answer each move with the cell above
// it, or answer the foot of one odd column with that of another. So this follower claims every
// other cell, counted from the top, that is not open now. The mover's line must do without those,
// and without the cells above one with which the follower wins. If there is no such line, the mover
// cannot win; and if the claims then make a line, the mover loses.
//
// With an odd number left, the follower needs a gap with an odd number of cells above it. The mover
// loses by playing under the gap, so the column may as well end lower still. That leaves an even
// number of cells, and in that column the follower claims the other half.
#pragma once

#include "search/general/line_board.hpp"

namespace ttt {

enum class FollowUp : std::uint8_t { Fails, Holds, Wins };

template <class Cells>
FollowUp follow_up_with(const LineBoard<Cells>& board, const typename LineBoard<Cells>::Node& node,
                        const Cells& claims) {
  const Cells held = node.marks[1] | (claims - node.marks[0] - node.open);
  const bool lines_are_sure = !board.recipe().exact;  // Otherwise they may turn out too long.
  Cells denied = held;
  if (lines_are_sure) {
    ((held - node.marks[1]) & node.gaps[1]).for_each([&](int gap) {
      denied |= board.all_above(gap);
    });
  }
  const auto& lines = board.lines();
  const auto has_room = [&](const auto& line) { return !(line.cells & denied).any(); };
  if (std::any_of(lines.rbegin(), lines.rend(), has_room)) return FollowUp::Fails;
  const auto is_held = [&](const auto& line) { return held.contains(line.cells); };
  return lines_are_sure && std::any_of(lines.rbegin(), lines.rend(), is_held) ? FollowUp::Wins
                                                                              : FollowUp::Holds;
}

template <class Cells>
FollowUp follow_up(const LineBoard<Cells>& board, const typename LineBoard<Cells>::Node& node) {
  const Cells even = board.even_from_top();
  if (node.empties % 2 == 0) return follow_up_with(board, node, even);
  Cells gaps = node.gaps[1] - even - node.marks[0] - node.marks[1] - node.open;
  while (gaps.any() && !board.recipe().exact) {
    const Cells column = board.column_of(gaps.take_first());
    const Cells claims = (even - column) | (column - even);
    if (follow_up_with(board, node, claims) == FollowUp::Wins) return FollowUp::Wins;
  }
  return FollowUp::Fails;
}

}  // namespace ttt
