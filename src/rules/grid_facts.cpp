// The facts of a move on a grid. They are read off the windows, as trying every pair of moves
// would be too slow on a large board.
#include "base/contains.hpp"
#include "rules/grid.hpp"
#include "rules/line_facts.hpp"

namespace ttt {
namespace {

// A window that holds none of the other side's marks, and the cells that one side lacks in it.
struct Gap {
  const Grid::Window* window = nullptr;
  Grid::Cells missing;

  [[nodiscard]] Grid::Cells marks() const { return window->cells - missing; }
};

struct Gaps {
  std::vector<Gap> of_one;
  std::vector<Gap> of_two;
  std::vector<Gap> of_three;
};

Gaps find_gaps(const Grid& grid, const Grid::Position& position, Mark side) {
  Gaps gaps;
  for (const Grid::Window& window : grid.windows()) {
    const Grid::Cells missing = window.cells - position.marks[side];
    if (missing == window.cells || (missing & position.marks[other(side)]).any()) continue;
    const int count = missing.count();
    if (count == 1) gaps.of_one.push_back({&window, missing});
    if (count == 2) gaps.of_two.push_back({&window, missing});
    if (count == 3) gaps.of_three.push_back({&window, missing});
  }
  return gaps;
}

// From the first of `cells` to the last, with any that lie between.
Line stretch_of(const Grid::Cells& cells, int step) {
  Line line = {cells.first()};
  cells.for_each([&](int cell) {
    while (line.back() < cell) line.push_back(line.back() + step);
  });
  return line;
}

std::vector<WinningMove> completions_of(const Gaps& gaps) {
  std::vector<WinningMove> wins;
  for (const auto& [window, missing] : gaps.of_one) {
    add_win(wins, {Move::place(missing.first()), stretch_of(window->cells, window->step)});
  }
  return wins;
}

// A fork is a cell that two gaps share, if they then lack different cells.
std::vector<Move> forks_of(const Gaps& gaps, const std::vector<WinningMove>& to_block) {
  Grid::Cells cells;
  for (const Gap& first : gaps.of_two) {
    for (const Gap& second : gaps.of_two) {
      if (first.missing != second.missing) cells |= first.missing & second.missing;
    }
  }
  for (const WinningMove& win : to_block) cells &= Grid::Cells::of(win.move.to());
  std::vector<Move> forks;
  cells.for_each([&](int cell) { forks.push_back(Move::place(cell)); });
  return forks;
}

std::vector<Line> lines_of_fork(const Gaps& gaps, Move fork) {
  std::vector<Line> lines;
  Grid::Cells taken;
  for (const auto& [window, missing] : gaps.of_two) {
    if (lines.size() == 2 || missing == taken || !missing.contains(Grid::Cells::of(fork.to()))) {
      continue;
    }
    lines.push_back(stretch_of(window->cells, window->step));
    taken = missing;
  }
  return lines;
}

// An open two, three or four fits in two windows that lie one cell apart, and is no part of a shape
// with more marks, whose gaps are the `smaller` ones.
std::vector<Line> open_shapes(const std::vector<Gap>& gaps, const std::vector<Gap>& smaller) {
  std::vector<Line> shapes;
  for (const Gap& gap : gaps) {
    const auto is_next = [&](const Gap& next) {
      return next.window->first == gap.window->first + gap.window->step &&
             next.marks() == gap.marks();
    };
    const auto holds_it = [&](const Gap& more) { return more.marks().contains(gap.marks()); };
    if (std::none_of(gaps.begin(), gaps.end(), is_next) ||
        std::any_of(smaller.begin(), smaller.end(), holds_it)) {
      continue;
    }
    const Line shape = stretch_of(gap.marks(), gap.window->step);
    if (!contains(shapes, shape)) shapes.push_back(shape);
  }
  return shapes;
}

BySide<Prospects> prospects_on(const Grid& grid, const Grid::Position& position) {
  BySide<Prospects> prospects;
  if (position.outcome) return prospects;
  BySide<Gaps> gaps;
  for (const Mark side : both_marks) {
    gaps[side] = find_gaps(grid, position, side);
    prospects[side].wins = completions_of(gaps[side]);
  }
  for (const Mark side : both_marks) {
    Prospects& own = prospects[side];
    if (own.wins.empty()) own.forks = forks_of(gaps[side], prospects[other(side)].wins);
    if (!own.forks.empty()) own.fork_lines = lines_of_fork(gaps[side], own.forks.front());
    if (grid.length() != 5) continue;
    own.has_open_four = !open_shapes(gaps[side].of_one, {}).empty();
    own.open_threes = open_shapes(gaps[side].of_two, gaps[side].of_one);
    own.open_twos = open_shapes(gaps[side].of_three, gaps[side].of_two);
  }
  return prospects;
}

bool can_still_make_line(const Grid& grid, const Grid::Position& position, Mark side) {
  const int turns = (grid.empty_cells(position).count() + (position.to_move == side ? 1 : 0)) / 2;
  return std::any_of(grid.windows().begin(), grid.windows().end(), [&](const Grid::Window& window) {
    return !(window.cells & position.marks[other(side)]).any() &&
           (window.cells - position.marks[side]).count() <= turns;
  });
}

}  // namespace

Facts Grid::facts(const Position& position, Move move) const {
  const Position after = played(*this, position, move);
  Facts facts = ending_facts(*this, after, move);
  facts.five_in_a_row = length_ == 5;
  facts.nobody_can_win = !after.outcome && !can_still_make_line(*this, after, Mark::X) &&
                         !can_still_make_line(*this, after, Mark::O);
  facts.before = prospects_on(*this, position);
  facts.after = prospects_on(*this, after);
  drop_late_threats(facts, empty_cells(after).count());
  return facts;
}

}  // namespace ttt
