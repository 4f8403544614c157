// Boards drawn with characters. The view says how they are laid out.
#pragma once

#include <map>
#include <optional>

#include "coach/explanation.hpp"
#include "notation/view.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {

struct Label {
  std::string text;
  Ink ink = Ink::Plain;
};

// What is laid over a board.
struct Overlay {
  bool highlights = false;  // The last move, and a large mark over a board that is won.
  std::optional<int> cursor{};
  std::optional<int> picked{};
  std::map<int, Label> labels{};  // By cell.
  std::map<int, int> boxes{};     // Box numbers, for the corners of large cells.
  Annotations annotations{};
};

struct Picture {
  Canvas canvas;
  std::vector<Rect> cells;  // And then the places of the hand.
};

// The largest drawing that fits `room`, or else the smallest that there is.
Picture draw_board(const View& view, const Overlay& overlay, Size room, bool unicode);

// The small ASCII drawing, for the dialogue and for reports.
std::string plain_board(const View& view, const Overlay& overlay = {});

}  // namespace ttt
