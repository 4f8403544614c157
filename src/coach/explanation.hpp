// What the coach says, with what the board shows while it is said.
#pragma once

#include <optional>
#include <vector>

#include "coach/words/sentence.hpp"

namespace ttt {

// A line that a side is about to complete.
struct Threat {
  Mark side = Mark::X;
  Line cells;

  bool operator==(const Threat&) const = default;
};

struct Annotations {
  std::vector<Threat> threats{};
  std::vector<int> cells{};      // Cells that the sentence turns on, such as a fork's.
  std::optional<Move> better{};  // The move that is advised.
};

// One move of a line of play. The annotations are for the board after it.
struct NarratedMove {
  Move move;
  Sentence sentence;
  Annotations annotations{};
};

// One sentence, a picture of just what it says, and the moves that back it up.
struct Explanation {
  Sentence sentence{};
  Annotations annotations{};
  std::vector<NarratedMove> narration{};  // From the position that the sentence is about.
};

}  // namespace ttt
