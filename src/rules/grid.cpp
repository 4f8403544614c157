#include "rules/grid.hpp"

namespace ttt {

Grid::Grid(int rows, int columns, int length)
    : shape_{rows, columns, false},
      length_(length),
      words_((shape_.cells() + 63) / 64),
      through_(shape_.cells()) {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      all_.add((row * columns) + column);
      add_window(row, column, 0, 1);
      for (const int right : {0, 1, -1}) add_window(row, column, 1, right);
    }
  }
  for (const auto& windows : through_) {
    most_through_ = std::max(most_through_, static_cast<int>(windows.size()));
  }
  for (std::vector<int> windows : through_) {
    windows.resize(most_through_);
    to_test_.insert(to_test_.end(), windows.begin(), windows.end());
  }
}

void Grid::add_window(int row, int column, int down, int right) {
  const int last_row = row + (down * (length_ - 1));
  const int last_column = column + (right * (length_ - 1));
  if (last_row >= shape_.rows || last_column < 0 || last_column >= shape_.columns) return;
  Window window{{}, (row * shape_.columns) + column, (down * shape_.columns) + right};
  for (int i = 0; i < length_; ++i) {
    const int cell = window.first + (i * window.step);
    window.cells.add(cell);
    through_[cell].push_back(static_cast<int>(windows_.size()));
  }
  windows_.push_back(window);
}

std::optional<Mark> Grid::at(const Position& position, int cell) {
  for (const Mark mark : both_marks) {
    if (position.marks[mark].has(cell)) return mark;
  }
  return std::nullopt;
}

int Grid::key(const Position& position) const {
  const Mark mover = position.to_move;
  return ternary_key(all_, position.marks[mover], position.marks[other(mover)]);
}

std::vector<Line> Grid::lines(const Position& position, Mark side) const {
  std::vector<Line> lines;
  for (const Window& window : windows_) {
    if (!position.marks[side].contains(window.cells)) continue;
    const int last = window.first + ((length_ - 1) * window.step);
    const auto longer = std::find_if(lines.begin(), lines.end(), [&](const Line& line) {
      return line[1] - line[0] == window.step && line.back() + window.step == last;
    });
    if (longer != lines.end()) {
      longer->push_back(last);
    } else {
      lines.emplace_back();
      window.cells.for_each([&](int cell) { lines.back().push_back(cell); });
    }
  }
  return lines;
}

std::string Grid::refusal(const Position& /*position*/, Move move) const {
  return occupied(shape_, move.to());
}

Grid::Position Grid::read(const BoardText& board) const {
  refuse_suffix(board);
  Position position = start(board.to_move());
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    if (const auto mark = board.at(cell)) position.marks[*mark].add(cell);
  }
  BySide<bool> has_line;
  BySide<bool> one_move;
  for (const Mark mark : both_marks) {
    Cells shared = all_;
    for (const Window& window : windows_) {
      if (!position.marks[mark].contains(window.cells)) continue;
      has_line[mark] = true;
      shared &= window.cells;
    }
    one_move[mark] = shared.any();
  }
  if (const auto maker = line_maker(has_line, one_move, position.to_move)) {
    position.outcome = win_for(*maker);
  } else if (is_full(position)) {
    position.outcome = Outcome::Draw;
  }
  return position;
}

void Grid::decorate(const Position& position, View& view) const {
  view.lines = lines(position, other(position.to_move));
}

}  // namespace ttt
