#include "terminal/screen/picker.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace ttt {

void Picker::reset(const View& view) {
  picked_.reset();
  if (std::exchange(cells_, view.shape.cells()) != cells_) {
    cursor_ = (view.shape.rows / 2 * view.shape.columns) + (view.shape.columns / 2);
  }
  const auto playable = [](const Group& group) { return group.playable; };
  if (std::count_if(view.groups.begin(), view.groups.end(), playable) == 1) {
    const std::vector<int>& cells =
        std::find_if(view.groups.begin(), view.groups.end(), playable)->cells;
    cursor_ = cells[cells.size() / 2];
  }
}

void Picker::step(int down, int right, Shape shape) {
  const int row = std::clamp((cursor_ / shape.columns) + down, 0, shape.rows - 1);
  const int column = std::clamp((cursor_ % shape.columns) + right, 0, shape.columns - 1);
  cursor_ = (row * shape.columns) + column;
}

std::optional<Move> Picker::handle(const Event& event, const View& view) {
  switch (event.key) {
    case Key::Up: step(-1, 0, view.shape); break;
    case Key::Down: step(1, 0, view.shape); break;
    case Key::Left: step(0, -1, view.shape); break;
    case Key::Right: step(0, 1, view.shape); break;
    case Key::Escape:
      typed_.clear();
      picked_.reset();
      break;
    case Key::Click: typed_.clear(); return pick(event.target, view);
    default:
      if (event.key == Key::Enter || (event.is(' ') && typed_.empty())) return submit(view);
      edit_line(typed_, event);
  }
  return std::nullopt;
}

std::optional<Move> Picker::submit(const View& view) {
  if (typed_.empty()) return pick(cursor_, view);
  const Move move = read_move(view.shape, std::exchange(typed_, ""), numpad_);
  return move.is_slide() ? move : pick(move.to(), view);
}

std::optional<Move> Picker::pick(int cell, const View& view) {
  cursor_ = cell;
  if (view.moves.empty() || !view.moves.front().is_slide()) return Move::place(cell);
  const std::optional<int> from = std::exchange(picked_, std::nullopt);
  if (from == cell) return std::nullopt;
  const std::optional<Mark> mover = view.cells[view.moves.front().from()].mark;
  if (view.cells[cell].mark == mover) {
    picked_ = cell;
    return std::nullopt;
  }
  // With nothing picked, a slide from this cell to itself brings the refusal that fits.
  return Move::slide(from.value_or(cell), cell);
}

Overlay Picker::overlay(const View& view) const {
  Overlay overlay{true, view.moves.empty() ? std::nullopt : std::optional(cursor_), picked_};
  for (const Move move : view.moves) {
    if (picked_ && move.from() == *picked_) {
      overlay.labels[move.to()] = {cat('>', view.cells[move.to()].name, '<'), Ink::Accent};
    } else if (view.shape.is_3x3() && view.links.empty()) {
      overlay.labels[move.to()] = {cat(box_number(view.shape, move.to(), numpad_)), Ink::Faint};
    }
  }
  return overlay;
}

void edit_line(std::string& line, const Event& event) {
  constexpr std::size_t longest = 1024;
  std::u32string codes = to_utf32(line);
  if (event.key == Key::Backspace && !codes.empty()) codes.pop_back();
  if (event.key == Key::Character && codes.size() < longest) codes += event.character;
  line = to_utf8(codes);
}

}  // namespace ttt
