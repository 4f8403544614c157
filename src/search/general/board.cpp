#include "search/general/board.hpp"

#include <algorithm>
#include <climits>

namespace ttt {

void RankedMoves::sort(Move first) {
  const std::span<RankedMove> moves = std::span(stack_).subspan(begin_);
  for (RankedMove& each : moves) {
    if (each.move == first) each.rank = INT_MAX;
  }
  std::sort(moves.begin(), moves.end(), [](RankedMove a, RankedMove b) {
    return a.rank != b.rank ? a.rank > b.rank : a.move < b.move;
  });
}

}  // namespace ttt
