// Boards as sentences, for screen readers.
#pragma once

#include <string>
#include <string_view>

#include "notation/view.hpp"

namespace ttt {

// A small board by rows, and a large one by the cells that each side holds.
std::string speak_board(const View& view);

// What differs from `before`, but for the `told` moves. Nothing if it is quicker to read the board.
std::optional<std::string> speak_change(const std::optional<View>& before, const View& view,
                                        const std::vector<std::string>& told);

// In ultimate, the cells of the board in which the mover must play. Otherwise empty.
std::string speak_forced_board(const View& view);

// Throws InvalidInput if `letter` names no row.
std::string speak_row(const View& view, std::string_view letter);

// Where the box numbers lie.
std::string speak_legend(Shape shape, bool numpad);

}  // namespace ttt
