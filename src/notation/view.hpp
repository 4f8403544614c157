// A position as a front end needs it: meaning, and no rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/names.hpp"

namespace ttt {

struct CellView {
  std::string name;
  std::string label;  // What a screen reader says of it.
  double x = 0;       // Its centre, in cells from the centre of the top left one.
  double y = 0;
  std::optional<Mark> mark;
  bool fading = false;  // The mark leaves with its owner's next move.
};

// A step along which pieces slide.
struct Link {
  int from = 0;
  int to = 0;
  bool curved = false;  // It runs clockwise round the board's centre.
};

// A board within the board.
struct Group {
  std::string name;        // Where it lies, as in "top-left".
  std::vector<int> cells;  // By rows; they form a square.
  std::optional<Outcome> outcome;
  bool playable = false;
};

struct View {
  Shape shape;
  std::vector<CellView> cells;
  std::vector<Link> links;
  std::vector<Group> groups;
  std::vector<Move> moves;  // A move is picked as its from() cell, if a slide, and then its to().
  std::optional<Move> last;
  std::vector<Line> lines;  // Those that ended the game.
  std::string note;         // What the mover must know, or how the game ended; may be empty.
};

}  // namespace ttt
