#include "terminal/screen/cursor.hpp"

#include <algorithm>
#include <utility>

namespace ttt {

void Cursor::follow(const Snapshot& snapshot) {
  const View& view = snapshot.view;
  in_list_ = snapshot.mode == Mode::List;
  if (entry_ >= std::ssize(snapshot.items)) entry_ = 0;
  if (std::exchange(places_, view.places()) != view.places()) {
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
    cell_ = view.source_of(*advised).value_or(advised->to());
  }
  // A piece from the hand is wanted on the board.
  if (std::exchange(picked_, snapshot.picked) != snapshot.picked &&
      snapshot.picked >= view.shape.cells()) {
    cell_ = advised ? advised->to()
                    : (view.shape.rows / 2 * view.shape.columns) + (view.shape.columns / 2);
  }
}

void Cursor::step(Key key, const Snapshot& snapshot) {
  const int down = (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0);
  const int right = (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0);
  if (in_list_) {
    entry_ = std::clamp(entry_ + down, 0, static_cast<int>(snapshot.items.size()) - 1);
    return;
  }
  // The hand is one more row, below the board. Only the pieces that can be picked are in it.
  const Shape shape = snapshot.view.shape;
  std::vector<int> hand;
  for (int place = shape.cells(); place < snapshot.view.places(); ++place) {
    const HandView& held = snapshot.view.hand[place - shape.cells()];
    if (held.count > 0 && (held.is_movers || snapshot.mode == Mode::Setup)) hand.push_back(place);
  }
  const bool is_in_hand = cell_ >= shape.cells();
  const int along =
      is_in_hand ? static_cast<int>(std::find(hand.begin(), hand.end(), cell_) - hand.begin())
                 : cell_ % shape.columns;
  const int row = std::clamp((is_in_hand ? shape.rows : cell_ / shape.columns) + down, 0,
                             shape.rows - (hand.empty() ? 1 : 0));
  cell_ = row == shape.rows
              ? hand[std::clamp<int>(along + right, 0, hand.size() - 1)]
              : (row * shape.columns) + std::clamp(along + right, 0, shape.columns - 1);
}

}  // namespace ttt
