// Boards with each row on a line of its own: bare, or drawn as we and other programs print them.
#pragma once

#include "notation/board_fields.hpp"

namespace ttt {

// The cells, by rows. Headings, rules and sentences are passed over. Throws InvalidInput.
BoardFields read_drawn_board(Shape shape, const std::vector<std::string_view>& lines);

// Whether it has a word of three letters or more that is no row of cells.
bool is_sentence(std::string_view line);

// In our picture of ultimate, the small board (1 to 9) that alone has a bold frame.
std::optional<int> framed_board(const std::vector<std::string_view>& lines);

}  // namespace ttt
