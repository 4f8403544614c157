#include "coach/sketches.hpp"

#include <algorithm>

namespace ttt {
namespace {

void mark_cell(Sketch& sketch, int cell) {
  if (std::count(sketch.cells.begin(), sketch.cells.end(), cell) == 0) sketch.cells.push_back(cell);
}

void draw_wins(Sketch& sketch, Mark side, std::span<const WinningMove> wins) {
  for (const WinningMove& win : wins) {
    if (!win.line.empty()) sketch.threats.push_back({side, win.line});
    mark_cell(sketch, win.move.to());
  }
}

void draw_lines(Sketch& sketch, Mark side, const std::vector<Line>& lines) {
  for (const Line& line : lines) sketch.threats.push_back({side, line});
}

}  // namespace

Sketch sketch_of(const Facts& facts) {
  const Mark opponent = other(facts.mover);
  Sketch sketch;
  if (!facts.made.empty()) sketch.threats.push_back({facts.mover, facts.made});
  if (const WinningMove* win = facts.blocked()) draw_wins(sketch, opponent, {win, 1});
  draw_lines(sketch, opponent, facts.blocked_threes());
  draw_wins(sketch, facts.mover, facts.threats());
  draw_lines(sketch, facts.mover, facts.new_threes());
  draw_wins(sketch, opponent, facts.left().wins);
  draw_lines(sketch, opponent, facts.left().open_threes);
  if (sketch.threats.empty()) {
    draw_lines(sketch, opponent, facts.blocked_twos());
    draw_lines(sketch, facts.mover, facts.new_twos());
  }
  if (facts.replies) draw_wins(sketch, opponent, facts.replies->unsafe);
  if (const std::optional<BoardFacts>& boards = facts.boards) {
    for (const LargeLine& line : boards->threatened) {
      draw_lines(sketch, facts.mover, {line.centres});
    }
    for (const LargeLine& line : boards->stopped) draw_lines(sketch, opponent, {line.centres});
    if (boards->gives) mark_cell(sketch, boards->gives->to());
  }
  return sketch;
}

Sketch sketch_of(const Plan& plan) {
  const std::size_t first = plan.first_attack();
  if (first == plan.steps.size()) return sketch_of(plan.steps.front());
  const Facts& shown = plan.steps[plan.is_short() ? plan.climax : first];
  Sketch sketch = sketch_of(shown);
  if (!shown.replies) {
    std::erase_if(sketch.threats, [&](const Threat& line) { return line.side != plan.winner; });
  }
  // Where no two threats tell it, the line that wins in the end does.
  const Line& made = plan.steps.back().made;
  if (plan.is_short() && sketch.threats.empty() && !made.empty()) {
    sketch.threats.push_back({plan.winner, made});
    mark_cell(sketch, plan.steps.back().move.to());
  }
  mark_cell(sketch, shown.move.to());
  return sketch;
}

}  // namespace ttt
