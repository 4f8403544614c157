// A move as places picked one after another: where a mark goes, or a piece and then where it goes.
// The places are those of the View.
#pragma once

#include "notation/view.hpp"

namespace ttt {

// The places that lead on to a legal move.
std::vector<int> open_places(const View& view, std::optional<int> picked);

// What comes of a pick. A move may be illegal, so that the rules can say why.
struct Pick {
  std::optional<Move> move{};
  std::optional<int> picked{};
  std::string remark{};
};

Pick pick_place(const Game& game, std::optional<int> picked, int place);

}  // namespace ttt
