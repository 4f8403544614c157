// The syntax of SGF: a collection of trees of nodes, each with properties such as B[hh].
#pragma once

#include "records/game_text.hpp"

namespace ttt {

// A property with several values comes once for each.
struct SgfProperty {
  std::string name;
  NumberedLine value;
};

struct SgfFile {
  std::vector<SgfProperty> main_line;  // Of the first game, by the first branch of each fork.
  int games = 0;
  bool has_variations = false;
  NumberedLine trailer;  // Text after the last game.
};

// Checks all of the text, not only the main line. Throws InvalidInput with the line and the cause.
SgfFile read_sgf_syntax(std::string_view text);

}  // namespace ttt
