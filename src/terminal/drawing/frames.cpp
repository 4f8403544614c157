#include "terminal/drawing/frames.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"

namespace ttt {
namespace {

constexpr int margin = 3;  // For the row letters.

int rounded(double value) { return static_cast<int>(std::lround(value)); }

void write_headings(const View& view, Picture& picture, bool odd_only = false) {
  for (int column = 0; column < view.shape.columns; column += odd_only ? 2 : 1) {
    picture.canvas.write_centred(picture.cells[column].middle_x(), 0, cat(column + 1), Ink::Faint);
  }
  for (int row = 0; row < view.shape.rows; ++row) {
    const int cell = row * view.shape.columns;
    picture.canvas.write(0, picture.cells[cell].middle_y(), row_name(row), Ink::Faint);
  }
}

void draw_straight(Canvas& canvas, const Rect& from, const Rect& to, bool unicode) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  const std::u32string_view strokes = unicode ? U"─│╲╱" : U"-|\\/";
  char32_t stroke = strokes[across * down > 0 ? 2 : 3];
  if (down == 0 || across == 0) stroke = strokes[down == 0 ? 0 : 1];
  const int steps = std::abs(down == 0 ? across : down);
  for (int i = 1; i < steps; ++i) {
    const double part = static_cast<double>(i) / steps;
    const int x = from.middle_x() + rounded(across * part);
    const int y = from.middle_y() + rounded(down * part);
    canvas.put(x, y, {canvas.at(x, y).code == U' ' ? stroke : U'+', Ink::Faint});
  }
}

// Dots along the circle round the board's centre, from one cell to the other.
void draw_arc(Canvas& canvas, const CellView& from, const CellView& to, Size step, Size cell,
              bool unicode) {
  const int dots = (step.height / 2) + 1;
  for (int i = 1; i < dots; ++i) {
    const double part = static_cast<double>(i) / dots;
    const double x = std::lerp(from.x, to.x, part) - 1;
    const double y = std::lerp(from.y, to.y, part) - 1;
    const double radius = std::hypot(x, y);
    canvas.put(step.width + rounded(x / radius * step.width) + (cell.width / 2),
               step.height + rounded(y / radius * step.height) + (cell.height / 2),
               {unicode ? U'•' : U'.', Ink::Faint});
  }
}

void draw_box(Canvas& canvas, const Rect& box, std::u32string_view border, Ink ink) {
  const int right = box.x + box.width - 1;
  const int bottom = box.y + box.height - 1;
  for (int x = box.x; x <= right; ++x) {
    for (const int y : {box.y, bottom}) canvas.put(x, y, {border[0], ink});
  }
  for (const int x : {box.x, right}) {
    for (int y = box.y; y <= bottom; ++y) canvas.put(x, y, {border[1], ink});
    canvas.put(x, box.y, {border[x == right ? 3 : 2], ink});
    canvas.put(x, bottom, {border[x == right ? 5 : 4], ink});
  }
}

void draw_group(const Group& group, Picture& picture, bool unicode) {
  const Rect& first = picture.cells[group.cells.front()];
  const Rect& last = picture.cells[group.cells.back()];
  const Rect box{first.x - 1, first.y - 1, last.x + last.width - first.x + 2, last.y - first.y + 3};
  const std::u32string_view live = unicode ? U"═║╔╗╚╝" : U"=#####";
  const std::u32string_view idle = unicode ? U"─│┌┐└┘" : U"-|++++";
  draw_box(picture.canvas, box, group.playable ? live : idle,
           group.playable ? Ink::Accent : Ink::Faint);
  if (group.outcome == Outcome::Draw) {
    picture.canvas.write_centred(box.middle_x(), box.y, cat(' ', tr("drawn"), ' '), Ink::Plain);
  } else if (group.outcome) {
    picture.canvas.write_centred(box.middle_x(), box.y,
                                 cat(' ', tr("{side} won", *group.outcome), ' '),
                                 group.outcome == Outcome::XWins ? Ink::X : Ink::O);
  }
}

}  // namespace

Picture ruled_frame(const View& view, Size cell, bool unicode) {
  const Size pitch{cell.width + 1, cell.height + 1};
  const Size size{margin + (view.shape.columns * pitch.width) - 1, view.shape.rows * pitch.height};
  Picture picture{Canvas(size), {}};
  const std::u32string_view strokes = unicode ? U" │─┼" : U" |--";
  for (int y = 1; y < size.height; ++y) {
    for (int x = margin; x < size.width; ++x) {
      const int stroke =
          ((x - margin + 1) % pitch.width == 0 ? 1 : 0) + (y % pitch.height == 0 ? 2 : 0);
      picture.canvas.put(x, y, {strokes[stroke], Ink::Faint});
    }
  }
  for (const CellView& each : view.cells) {
    picture.cells.push_back({margin + (rounded(each.x) * pitch.width),
                             1 + (rounded(each.y) * pitch.height), cell.width, cell.height});
  }
  write_headings(view, picture);
  return picture;
}

Picture dotted_frame(const View& view, int pitch) {
  const Size size{margin + ((view.shape.columns - 1) * pitch) + 2, view.shape.rows + 1};
  Picture picture{Canvas(size), {}};
  for (const CellView& each : view.cells) {
    picture.cells.push_back({margin - 1 + (rounded(each.x) * pitch), 1 + rounded(each.y), 3, 1});
  }
  write_headings(view, picture, pitch < 3 && view.shape.columns > 9);
  return picture;
}

// Each layer leans back, so that a line through the layers is straight on the screen too.
Picture layered_frame(const View& view, int pitch, bool unicode) {
  const int rows = view.shape.rows / view.shape.layers;
  const int width = ((view.shape.columns - 1) * pitch) + 5;
  Picture picture{Canvas({margin + rows - 1 + width, view.shape.rows + view.shape.layers}), {}};
  for (int row = 0; row < view.shape.rows; ++row) {
    const int left = margin + rows - 1 - (row % rows);
    const int y = 1 + row + (row / rows);
    for (const int x : {left, left + width - 1}) {
      picture.canvas.put(x, y, {unicode ? U'╱' : U'/', Ink::Faint});
    }
    for (int column = 0; column < view.shape.columns; ++column) {
      picture.cells.push_back({left + 1 + (column * pitch), y, 3, 1});
    }
  }
  write_headings(view, picture);
  return picture;
}

Picture layers_side_by_side(const View& view) {
  const int rows = view.shape.rows / view.shape.layers;
  const int width = margin + (2 * view.shape.columns) + 2;
  Picture picture{Canvas({(view.shape.layers * width) - 1, rows + 1}), {}};
  for (int row = 0; row < view.shape.rows; ++row) {
    const int left = row / rows * width;
    picture.canvas.write(left, 1 + (row % rows), row_name(row), Ink::Faint);
    for (int column = 0; column < view.shape.columns; ++column) {
      picture.cells.push_back({left + margin - 1 + (2 * column), 1 + (row % rows), 3, 1});
      picture.canvas.write(picture.cells.back().middle_x(), 0, cat((column + 1) % 10), Ink::Faint);
    }
  }
  return picture;
}

Picture with_hand(const View& view, const Picture& board) {
  if (view.hand.empty()) return board;
  const bool is_shared = view.shape.pieces == Pieces::Either;
  const int pitch = view.shape.pieces == Pieces::Numbers ? 6 : 9;
  const Size size = board.canvas.size();
  Picture picture{Canvas({std::max(size.width, margin + (is_shared ? 18 : 30)),
                          size.height + (is_shared ? 2 : 3)}),
                  board.cells};
  picture.canvas.paste(0, 0, board.canvas);
  Rect place{margin, size.height + 1, pitch - 1, 1};
  for (const HandView& held : view.hand) {
    if (!is_shared && held.piece.side != view.hand.front().piece.side &&
        place.y == size.height + 1) {
      place = {margin, place.y + 1, place.width, 1};
    }
    if (!is_shared) picture.canvas.write(0, place.y, cat(held.piece.side, ':'), Ink::Faint);
    picture.cells.push_back(place);
    place.x += pitch;
  }
  return picture;
}

Picture linked_frame(const View& view, Size step, Size cell, bool unicode) {
  Picture picture{Canvas({((view.shape.columns - 1) * step.width) + cell.width,
                          ((view.shape.rows - 1) * step.height) + cell.height}),
                  {}};
  for (const CellView& each : view.cells) {
    picture.cells.push_back(
        {rounded(each.x * step.width), rounded(each.y * step.height), cell.width, cell.height});
  }
  for (const Link& link : view.links) {
    if (link.curved) {
      draw_arc(picture.canvas, view.cells[link.from], view.cells[link.to], step, cell, unicode);
    } else {
      draw_straight(picture.canvas, picture.cells[link.from], picture.cells[link.to], unicode);
    }
  }
  return picture;
}

Picture grouped_frame(const View& view, int pitch, bool unicode) {
  const int side = rounded(std::sqrt(view.groups.front().cells.size()));
  const Size box{((side - 1) * pitch) + 6, side + 2};
  Picture picture{Canvas({1 + (view.shape.columns / side * box.width),
                          1 + (view.shape.rows / side * box.height)}),
                  {}};
  for (const CellView& each : view.cells) {
    const int column = rounded(each.x);
    const int row = rounded(each.y);
    picture.cells.push_back({3 + (column / side * box.width) + (column % side * pitch),
                             2 + (row / side * box.height) + (row % side), 3, 1});
  }
  for (const Group& group : view.groups) draw_group(group, picture, unicode);
  write_headings(view, picture);
  return picture;
}

}  // namespace ttt
