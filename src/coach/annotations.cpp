#include "coach/annotations.hpp"

#include <algorithm>

namespace ttt {
namespace {

void mark_cell(Annotations& annotations, int cell) {
  if (std::count(annotations.cells.begin(), annotations.cells.end(), cell) == 0) {
    annotations.cells.push_back(cell);
  }
}

void draw_wins(Annotations& annotations, Mark side, std::span<const WinningMove> wins) {
  for (const WinningMove& win : wins) {
    if (!win.line.empty()) annotations.threats.push_back({side, win.line});
    mark_cell(annotations, win.move.to());
  }
}

void draw_lines(Annotations& annotations, Mark side, const std::vector<Line>& lines) {
  for (const Line& line : lines) annotations.threats.push_back({side, line});
}

}  // namespace

Annotations annotations_of(const Facts& facts) {
  const Mark opponent = other(facts.mover);
  Annotations annotations;
  if (!facts.made.empty()) annotations.threats.push_back({facts.mover, facts.made});
  if (const WinningMove* win = facts.blocked()) draw_wins(annotations, opponent, {win, 1});
  draw_lines(annotations, opponent, facts.blocked_threes());
  draw_wins(annotations, facts.mover, facts.threats());
  draw_lines(annotations, facts.mover, facts.new_threes());
  draw_wins(annotations, opponent, facts.left().wins);
  draw_lines(annotations, opponent, facts.left().open_threes);
  if (annotations.threats.empty()) {
    draw_lines(annotations, opponent, facts.blocked_twos());
    draw_lines(annotations, facts.mover, facts.new_twos());
  }
  if (facts.replies) draw_wins(annotations, opponent, facts.replies->unsafe);
  if (const std::optional<BoardFacts>& boards = facts.boards) {
    for (const LargeLine& line : boards->threatened) {
      draw_lines(annotations, facts.mover, {line.centres});
    }
    for (const LargeLine& line : boards->stopped) draw_lines(annotations, opponent, {line.centres});
    if (boards->gives) mark_cell(annotations, boards->gives->to());
  }
  return annotations;
}

Annotations annotations_of(const Plan& plan) {
  const std::size_t first = plan.first_attack();
  if (first == plan.steps.size()) return annotations_of(plan.steps.front());
  const Facts& shown = plan.steps[plan.is_short() ? plan.decisive_step : first];
  Annotations annotations = annotations_of(shown);
  if (!shown.replies) {
    std::erase_if(annotations.threats,
                  [&](const Threat& line) { return line.side != plan.winner; });
  }
  // If there is no double threat to show, show the line that wins in the end.
  const Line& made = plan.steps.back().made;
  if (plan.is_short() && annotations.threats.empty() && !made.empty()) {
    annotations.threats.push_back({plan.winner, made});
    mark_cell(annotations, plan.steps.back().move.to());
  }
  mark_cell(annotations, shown.move.to());
  return annotations;
}

}  // namespace ttt
