// The kinds of cell, in words.
#pragma once

#include <string>

#include "coach/opening.hpp"

namespace ttt::words {

// "Takes a corner."
std::string cell_taken(CellKind kind);

// "Any corner was right." If no whole kind was, it names the `best` move with its kind.
std::string right_cells(const OpeningRules& rules, Move best);

// "Any side would lose.", or nothing.
std::string losing_cells(const OpeningRules& rules);

}  // namespace ttt::words
