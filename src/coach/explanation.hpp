// What the coach says, with what the board shows while it is said.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/names.hpp"

namespace ttt {

// A line that a side is about to complete.
struct Threat {
  Mark side = Mark::X;
  Line cells;
};

struct Annotations {
  std::vector<Threat> threats{};
  std::vector<int> cells{};      // Cells that the text refers to, such as a fork's.
  std::optional<Move> better{};  // The move that is advised.
};

// One move of a line of play. The annotations are for the board after it.
struct NarratedMove {
  Move move;
  std::string text;
  Annotations annotations{};
};

struct Explanation {
  std::string text;
  Annotations annotations{};
  std::vector<NarratedMove>
      narration{};  // The moves that back up the text, from the position it describes.
};

}  // namespace ttt
