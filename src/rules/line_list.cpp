#include "rules/line_list.hpp"

#include <algorithm>

namespace ttt {
namespace {

// A place on the board, or a step from one to another.
struct Spot {
  int layer = 0;
  int row = 0;
  int column = 0;

  [[nodiscard]] Spot moved(Spot step, int times = 1) const {
    return {layer + (times * step.layer), row + (times * step.row), column + (times * step.column)};
  }
};

// Each direction once: the four within a layer, and the nine that lead to the next.
constexpr auto line_steps = std::to_array<Spot>({{0, 0, 1},
                                                 {0, 1, 0},
                                                 {0, 1, 1},
                                                 {0, 1, -1},
                                                 {1, -1, -1},
                                                 {1, -1, 0},
                                                 {1, -1, 1},
                                                 {1, 0, -1},
                                                 {1, 0, 0},
                                                 {1, 0, 1},
                                                 {1, 1, -1},
                                                 {1, 1, 0},
                                                 {1, 1, 1}});

class LineLister {
 public:
  explicit LineLister(const Recipe& recipe) : recipe_(recipe) {}

  std::vector<BoardLine> run() && {
    for (int cell = 0; cell < recipe_.shape().cells(); ++cell) {
      const int row = cell / recipe_.columns;
      const Spot start{row / recipe_.rows, row % recipe_.rows, cell % recipe_.columns};
      for (const Spot step : line_steps) add_straight(start, step);
      if (recipe_.squares) {
        add({start, start.moved({0, 0, 1}), start.moved({0, 1, 1}), start.moved({0, 1, 0})});
      }
    }
    return std::move(lines_);
  }

 private:
  [[nodiscard]] std::optional<int> cell_at(Spot spot) const {
    const auto wrapped = [](int index, int size) { return ((index % size) + size) % size; };
    if (recipe_.torus) {
      spot = {spot.layer, wrapped(spot.row, recipe_.rows), wrapped(spot.column, recipe_.columns)};
    }
    const auto fits = [](int index, int size) { return index >= 0 && index < size; };
    const int cell = (((spot.layer * recipe_.rows) + spot.row) * recipe_.columns) + spot.column;
    const bool exists = fits(spot.layer, recipe_.layers) && fits(spot.row, recipe_.rows) &&
                        fits(spot.column, recipe_.columns) && !recipe_.holes.contains(cell);
    return exists ? std::optional(cell) : std::nullopt;
  }

  void add_straight(Spot start, Spot step) {
    std::vector<Spot> spots(recipe_.length);
    for (int i = 0; i < recipe_.length; ++i) spots[i] = start.moved(step, i);
    if (!add(spots) || !recipe_.exact) return;
    for (const int end : {-1, recipe_.length}) {
      if (const auto cell = cell_at(start.moved(step, end))) lines_.back().beyond.add(*cell);
    }
  }

  // On a torus a line may meet itself, or be one that began on another of its cells.
  bool add(const std::vector<Spot>& spots) {
    BoardLine line{};
    for (const Spot spot : spots) {
      const std::optional<int> cell = cell_at(spot);
      if (!cell || line.cells.has(*cell)) return false;
      line.path.push_back(*cell);
      line.cells.add(*cell);
    }
    const auto is_same = [&line](const BoardLine& known) { return known.cells == line.cells; };
    if (recipe_.torus && std::any_of(lines_.begin(), lines_.end(), is_same)) return false;
    lines_.push_back(std::move(line));
    return true;
  }

  const Recipe& recipe_;
  std::vector<BoardLine> lines_;
};

}  // namespace

std::vector<BoardLine> list_lines(const Recipe& recipe) { return LineLister(recipe).run(); }

}  // namespace ttt
