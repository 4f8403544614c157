// Empty boards: the lines, the headings, and where each cell lies.
#pragma once

#include "terminal/drawing/picture.hpp"

namespace ttt {

// Squares with lines between them.
Picture ruled_frame(const View& view, Size cell, bool unicode);

// A dot for each cell, `pitch` columns apart.
Picture dotted_frame(const View& view, int pitch);

// Layers of dots, one above another; or where the window is too low for that, side by side.
Picture layered_frame(const View& view, int pitch, bool unicode);
Picture layers_side_by_side(const View& view);

// Adds a row below the board for each side's pieces in hand, if there are any.
Picture with_hand(const View& view, const Picture& board);

// Points, and the lines along which pieces slide. Neighbours are `step` apart.
Picture linked_frame(const View& view, Size step, Size cell, bool unicode);

// A box for each group, whose border tells whether it is playable, won or drawn.
Picture grouped_frame(const View& view, int pitch, bool unicode);

}  // namespace ttt
