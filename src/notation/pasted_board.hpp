// Boards as people paste them: from a table, a program's list or a picture. docs/notation.md
// lists the forms.
#pragma once

#include <string>
#include <string_view>

#include "notation/names.hpp"

namespace ttt {

// Rewrites a board in any form as `X.O/.X./...`, with what follows the cells in our notation.
// Throws InvalidInput with the cause. Whether the position can arise is for the rules to say.
std::string to_board_notation(Shape shape, std::string_view pasted);

// Whether this is meant as a board rather than as a list of moves, be it a valid one or not.
bool is_meant_as_board(Shape shape, std::string_view text);

// Whether this line names the columns of a table of boards.
bool is_header_row(Shape shape, std::string_view line);

}  // namespace ttt
