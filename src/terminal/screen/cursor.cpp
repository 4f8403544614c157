#include "terminal/screen/cursor.hpp"

#include <algorithm>
#include <utility>

namespace ttt {

void Cursor::follow(const Snapshot& snapshot) {
  const View& view = snapshot.view;
  in_list_ = snapshot.mode == Mode::List;
  if (entry_ >= std::ssize(snapshot.items)) entry_ = 0;
  if (std::exchange(cells_, view.shape.cells()) != view.shape.cells()) {
    cell_ = (view.shape.rows / 2 * view.shape.columns) + (view.shape.columns / 2);
  }
  const auto playable = [](const Group& group) { return group.playable; };
  const std::string board = snapshot.game.board();
  if (std::exchange(board_, board) != board &&
      std::count_if(view.groups.begin(), view.groups.end(), playable) == 1) {
    const std::vector<int>& cells =
        std::find_if(view.groups.begin(), view.groups.end(), playable)->cells;
    cell_ = cells[cells.size() / 2];
  }
  const std::optional<Move> advised = snapshot.annotations.better;
  if (std::exchange(advised_, advised) != advised && advised) {
    cell_ = advised->is_slide() ? advised->from() : advised->to();
  }
}

void Cursor::step(Key key, const Snapshot& snapshot) {
  const int down = (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0);
  const int right = (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0);
  if (in_list_) {
    entry_ = std::clamp(entry_ + down, 0, static_cast<int>(snapshot.items.size()) - 1);
    return;
  }
  const Shape shape = snapshot.view.shape;
  const int row = std::clamp((cell_ / shape.columns) + down, 0, shape.rows - 1);
  const int column = std::clamp((cell_ % shape.columns) + right, 0, shape.columns - 1);
  cell_ = (row * shape.columns) + column;
}

}  // namespace ttt
