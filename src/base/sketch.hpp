// What the coach says, with what the board shows while it is said.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/notation.hpp"

namespace ttt {

// A line that a side is about to complete.
struct Threat {
  Mark side = Mark::X;
  Line cells;
};

struct Sketch {
  std::vector<Threat> threats{};
  std::vector<int> cells{};      // Those that the text turns on, such as a fork's.
  std::optional<Move> better{};  // The move that is advised.
};

// One move of a line of play. The sketch is for the board after it.
struct Beat {
  Move move;
  std::string text;
  Sketch sketch{};
};

struct Telling {
  std::string text;
  Sketch sketch{};
  std::vector<Beat> beats{};  // The line that the text rests on, from the board that it is about.
};

}  // namespace ttt
