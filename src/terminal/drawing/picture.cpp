#include "terminal/drawing/picture.hpp"

#include <algorithm>
#include <cctype>

#include "base/contains.hpp"
#include "base/text.hpp"
#include "terminal/drawing/frames.hpp"

namespace ttt {
namespace {

using Art = std::vector<std::string_view>;

Art art_for(Mark mark, int height, bool unicode) {
  const bool cross = mark == Mark::X;
  if (height < 3) return {cross ? "X" : "O"};
  if (!unicode) return cross ? Art{"\\ /", " X ", "/ \\"} : Art{".---.", "| O |", "'---'"};
  if (height < 5) return cross ? Art{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"} : Art{"▄▀▀▀▄", "█   █", "▀▄▄▄▀"};
  if (cross) return {"▄▄     ▄▄", " ▀█▄ ▄█▀ ", "   ███   ", " ▄█▀ ▀█▄ ", "▀▀     ▀▀"};
  return {"  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "};
}

Ink ink_of(Mark mark) { return mark == Mark::X ? Ink::X : Ink::O; }

// "7" or "XL".
std::string piece_text(const Piece& piece) {
  return !piece.name.empty() && is_digit(piece.name[0]) ? piece.name : cat(piece.side, piece.name);
}

// Puts the marks into a frame.
class Painter {
 public:
  Painter(const View& view, const Overlay& overlay, bool unicode, Picture& picture)
      : view_(&view), overlay_(&overlay), unicode_(unicode), picture_(&picture) {}

  // `dotted` is for frames without lines between the cells.
  void paint(bool dotted) {
    for (int cell = 0; cell < std::ssize(view_->cells); ++cell) paint_cell(cell, dotted);
    for (int cell = 0; cell < std::ssize(view_->cells); ++cell) paint_flanks(cell);
    for (int place = view_->shape.cells(); place < view_->places(); ++place) paint_hand(place);
    if (overlay_->highlights) {
      for (const Group& group : view_->groups) paint_winner(group);
    }
    paint_annotations(overlay_->annotations);
    if (overlay_->cursor) paint_cursor(picture_->cells[*overlay_->cursor]);
  }

 private:
  [[nodiscard]] bool is_winning(int cell) const {
    return std::any_of(view_->lines.begin(), view_->lines.end(),
                       [cell](const Line& line) { return contains(line, cell); });
  }

  void paint_mark(const Rect& area, Mark mark, Ink ink) {
    const Art art = art_for(mark, area.height, unicode_);
    int y = area.middle_y() - static_cast<int>(art.size() / 2);
    for (const std::string_view row : art) {
      picture_->canvas.write_centred(area.middle_x(), y++, row, ink);
    }
  }

  [[nodiscard]] Ink ink_for(int cell, Mark mark) const {
    if (is_winning(cell)) return Ink::Good;
    if (view_->cells[cell].fading) return Ink::Faint;
    return ink_of(mark);
  }

  // What is covered stands in brackets: below the top piece, or in a low cell after it.
  void paint_pieces(int cell) {
    const std::vector<Piece>& pieces = view_->cells[cell].pieces;
    const Rect& area = picture_->cells[cell];
    const Ink ink = ink_for(cell, pieces.back().side);
    if (pieces.back().name.empty()) return paint_mark(area, pieces.back().side, ink);
    std::vector<std::string> names;
    for (auto piece = pieces.rbegin() + 1; piece != pieces.rend(); ++piece) {
      names.push_back(piece_text(*piece));
    }
    const std::string covered = names.empty() ? "" : cat('(', join(names, ","), ')');
    Canvas& canvas = picture_->canvas;
    const std::string top = piece_text(pieces.back());
    const int x = area.middle_x() - (text_width(area.height > 1 ? top : top + covered) / 2);
    const int after = canvas.write(x, area.middle_y(), top, ink);
    area.height > 1
        ? canvas.write_centred(area.middle_x(), area.middle_y() + 1, covered, Ink::Faint)
        : void(canvas.write(after, area.middle_y(), covered, Ink::Faint));
  }

  void paint_hand(int place) {
    const HandView& held = view_->hand[place - view_->shape.cells()];
    const Rect& area = picture_->cells[place];
    const std::string name = held.piece.name.empty() ? to_string(held.piece.side) : held.piece.name;
    std::string text;
    for (int i = 0; i < held.count; ++i) text += name;
    const int after = picture_->canvas.write(area.x + 1, area.y, text,
                                             held.is_movers ? ink_of(held.piece.side) : Ink::Faint);
    if (const auto label = overlay_->labels.find(place); label != overlay_->labels.end()) {
      picture_->canvas.write(after + 1, area.y, label->second.text, label->second.ink);
    }
    if (overlay_->picked == place) flank({area.x, area.y, held.count + 2, 1}, "<>", Ink::Accent);
  }

  void paint_hole(const Rect& area) {
    const bool is_tight = picture_->cells[1].x - picture_->cells[0].x < area.width;
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x) {
        if (!is_tight || x == area.middle_x()) {
          picture_->canvas.put(x, y, {unicode_ ? U'░' : U'#', Ink::Faint});
        }
      }
    }
  }

  void paint_cell(int cell, bool dotted) {
    Canvas& canvas = picture_->canvas;
    const CellView& content = view_->cells[cell];
    const Rect& area = picture_->cells[cell];
    const bool point = view_->layout == BoardLayout::Points;
    if (point) {
      canvas.clear(content.mark() ? area : Rect{area.middle_x() - 2, area.middle_y(), 5, 1});
    }
    if (content.is_hole) return paint_hole(area);
    if (content.mark()) paint_pieces(cell);

    if (overlay_->boxes.contains(cell) && area.height >= 3) {
      canvas.write(area.x + area.width - 3, area.y + area.height - 1, cat(overlay_->boxes.at(cell)),
                   Ink::Faint);
    }
    const auto label = overlay_->labels.find(cell);
    if (label != overlay_->labels.end() && (!content.mark() || area.height > 1)) {
      // A space must stay between neighbours, so the narrowest boards show one character.
      const int room = point ? area.width + 1 : picture_->cells[1].x - picture_->cells[0].x - 1;
      const bool is_above = content.mark() && !content.pieces.back().name.empty();
      canvas.write_centred(area.middle_x(), area.middle_y() - (is_above ? 1 : 0),
                           label->second.text.substr(0, room), label->second.ink);
    } else if (!content.mark() && point) {
      canvas.write_centred(area.middle_x(), area.middle_y(), content.name);
    } else if (!content.mark() && dotted) {
      canvas.put(area.middle_x(), area.middle_y(), {unicode_ ? U'·' : U'.', Ink::Faint});
    }
  }

  // A character on each side of a mark, so that no meaning rests on colour.
  void flank(const Rect& area, std::string_view pair, Ink ink) {
    picture_->canvas.write(area.x, area.middle_y(), pair.substr(0, 1), ink);
    picture_->canvas.write(area.x + area.width - 1, area.middle_y(), pair.substr(1), ink);
  }

  void paint_flanks(int cell) {
    const Rect& area = picture_->cells[cell];
    if (overlay_->picked == cell) {
      flank(area, "<>", Ink::Accent);
    } else if (is_winning(cell)) {
      flank(area, "**", Ink::Good);
    } else if (view_->cells[cell].fading) {
      flank(area, "()", Ink::Plain);
    } else if (overlay_->highlights && view_->last && view_->last->to() == cell) {
      flank(area, "[]", Ink::Strong);
    }
  }

  [[nodiscard]] bool is_on_mark(int x, int y) const {
    for (std::size_t cell = 0; cell < view_->cells.size(); ++cell) {
      if (view_->cells[cell].mark() && picture_->cells[cell].contains(x, y)) return true;
    }
    return false;
  }

  // Between large cells a threat is a dotted stroke. It leaves out the marks and the labels.
  void paint_stroke(const Rect& from, const Rect& to, Ink ink) {
    const int across = to.middle_x() - from.middle_x();
    const int down = to.middle_y() - from.middle_y();
    const int steps = down == 0 ? std::abs(across) / 2 : std::abs(down);
    for (int i = 1; from.height >= 3 && i < steps; ++i) {
      const int x = from.middle_x() + (across * i / steps);
      const int y = from.middle_y() + (down * i / steps);
      const Glyph& under = picture_->canvas.at(x, y);
      const bool is_ruling =
          under.ink == Ink::Faint &&
          (under.code >= 0x80 || std::ispunct(static_cast<int>(under.code)) != 0);
      if ((under.code == U' ' || is_ruling) && !is_on_mark(x, y)) {
        picture_->canvas.put(x, y, {unicode_ ? U'•' : U':', ink});
      }
    }
  }

  // It leaves a label whole where the cell has no room for both.
  void flank_unless_full(int cell, std::string_view pair, Ink ink) {
    const Rect& area = picture_->cells[cell];
    const auto label = overlay_->labels.find(cell);
    const bool is_full =
        label != overlay_->labels.end() && text_width(label->second.text) + 2 > area.width;
    if (is_full || is_winning(cell)) return;
    const bool is_point = view_->layout == BoardLayout::Points && !view_->cells[cell].mark();
    flank(is_point ? Rect{area.middle_x() - 2, area.middle_y(), 4, 1} : area, pair, ink);
  }

  void paint_annotations(const Annotations& annotations) {
    for (const auto& [side, cells] : annotations.threats) {
      const Ink ink = ink_of(side);
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Rect& area = picture_->cells[cells[i]];
        if (i > 0 && (!view_->wraps || is_straight(cells))) {
          paint_stroke(picture_->cells[cells[i - 1]], area, ink);
        }
        if (area.height < 3 || view_->wraps) flank_unless_full(cells[i], "::", ink);
      }
    }
    for (const int cell : annotations.cells) flank_unless_full(cell, "!!", Ink::Bad);
    if (!annotations.better) return;
    if (const std::optional<int> source = view_->source_of(*annotations.better)) {
      flank_unless_full(*source, "++", Ink::Good);
    }
    flank_unless_full(annotations.better->to(), "++", Ink::Good);
  }

  // A large cell gets corners, since all of it inverted would glare.
  void paint_cursor(const Rect& area) {
    Canvas& canvas = picture_->canvas;
    if (area.height < 3) return canvas.invert(area);
    const std::u32string_view corners = unicode_ ? U"┏┓┗┛" : U"####";
    for (int i = 0; i < 4; ++i) {
      canvas.put(area.x + (i % 2 * (area.width - 1)), area.y + (i / 2 * (area.height - 1)),
                 {corners[i], Ink::Accent});
    }
  }

  // A won group shows one large mark in place of its cells.
  void paint_winner(const Group& group) {
    if (!group.outcome || group.outcome == Outcome::Draw) return;
    const Mark mark = group.outcome == Outcome::XWins ? Mark::X : Mark::O;
    const Rect& first = picture_->cells[group.cells.front()];
    const Rect& last = picture_->cells[group.cells.back()];
    const Rect area{first.x, first.y, last.x + last.width - first.x,
                    last.y + last.height - first.y};
    const int middle = group.cells[group.cells.size() / 2];
    picture_->canvas.clear(area);
    paint_mark(area, mark, ink_for(middle, mark));
    if (is_winning(middle)) {
      flank(area, "**", Ink::Good);
    } else if (view_->last && contains(group.cells, view_->last->to())) {
      flank(area, "[]", Ink::Strong);
    }
  }

  const View* view_;
  const Overlay* overlay_;
  bool unicode_;
  Picture* picture_;
};

struct Frame {
  Picture picture;
  bool dotted = false;
};

// A low cell must have room for a whole stack.
Size low_cell(const View& view) { return {view.shape.pieces == Pieces::Sizes ? 11 : 3, 1}; }

// Largest first, and without the hand.
std::vector<Frame> frames_for(const View& view, bool unicode) {
  if (view.layout == BoardLayout::Boards) {
    return {{grouped_frame(view, 4, unicode), true}, {grouped_frame(view, 3, unicode), true}};
  }
  if (view.layout == BoardLayout::Layers) {
    return {{layered_frame(view, 6, unicode), true},
            {layered_frame(view, 3, unicode), true},
            {layers_side_by_side(view), true}};
  }
  if (view.layout == BoardLayout::Points) {
    // A circle needs more room than a square to look like one.
    const Size small = std::any_of(view.links.begin(), view.links.end(),
                                   [](const Link& link) { return link.curved; })
                           ? Size{12, 6}
                           : Size{8, 4};
    return {{linked_frame(view, {16, 8}, {7, 3}, unicode)},
            {linked_frame(view, small, {3, 1}, unicode)}};
  }
  std::vector<Frame> frames;
  for (const Size cell : {Size{13, 5}, Size{7, 3}, low_cell(view)}) {
    frames.push_back({ruled_frame(view, cell, unicode)});
  }
  if (view.shape.pieces == Pieces::Sizes) return frames;
  for (const int pitch : {3, 2}) frames.push_back({dotted_frame(view, pitch), true});
  return frames;
}

Picture painted(Frame frame, const View& view, const Overlay& overlay, bool unicode) {
  Painter(view, overlay, unicode, frame.picture).paint(frame.dotted);
  return std::move(frame.picture);
}

}  // namespace

Picture draw_board(const View& view, const Overlay& overlay, Size room, bool unicode) {
  std::vector<Frame> frames = frames_for(view, unicode);
  for (Frame& frame : frames) frame.picture = with_hand(view, frame.picture);
  const auto frame = std::find_if(frames.begin(), frames.end() - 1, [room](const Frame& each) {
    return each.picture.canvas.size().fits(room);
  });
  return painted(std::move(*frame), view, overlay, unicode);
}

std::string plain_board(const View& view, const Overlay& overlay) {
  if (view.layout == BoardLayout::Boards || view.layout == BoardLayout::Points) {
    return draw_board(view, overlay, {}, false).canvas.text();
  }
  const bool large = std::max(view.shape.rows, view.shape.columns) > 8;
  Overlay shown = overlay;
  shown.highlights = large;  // Among so many cells, the last move is hard to find.
  Frame frame{large ? dotted_frame(view, 3) : ruled_frame(view, low_cell(view), false), large};
  if (view.layout == BoardLayout::Layers) frame = {layered_frame(view, 4, false), true};
  frame.picture = with_hand(view, frame.picture);
  return painted(std::move(frame), view, shown, false).canvas.text();
}

}  // namespace ttt
