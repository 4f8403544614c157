#include "coach/opening.hpp"

#include "game/state.hpp"

namespace ttt {

CellKind OpeningRules::kind_of(int cell) const {
  if (cell == 4) return CellKind::Centre;
  if (on_wheel) return CellKind::Rim;
  return cell % 2 == 0 ? CellKind::Corner : CellKind::Side;
}

bool is_opening(const Game& game) {
  const Shape shape = game.state().kind().shape;
  if (!shape.is_3x3() || shape.pieces != Pieces::Own) return false;
  // Corners and sides are alike only where the board has edges, and nothing else sets cells apart.
  const View view = game.state().view();
  const bool has_hole = std::any_of(view.cells.begin(), view.cells.end(),
                                    [](const CellView& cell) { return cell.is_hole; });
  if (view.wraps || shape.falls || has_hole) return false;
  int marks = 0;
  for (int cell = 0; cell < 9; ++cell) marks += game.at(cell) == game.to_move() ? 1 : 0;
  return marks <= 1;
}

OpeningRules opening_rules(const std::vector<Rating>& ratings, bool on_wheel) {
  OpeningRules rules{on_wheel};
  for (const CellKind kind : {CellKind::Centre, CellKind::Corner, CellKind::Side, CellKind::Rim}) {
    std::vector<Value> values;  // Best first.
    for (const Rating& rating : ratings) {
      if (rules.kind_of(rating.move.to()) == kind) values.push_back(rating.evaluation.value);
    }
    if (values.empty()) continue;
    if (values.back() == ratings.front().evaluation.value) {
      rules.right.push_back(kind);
    } else if (values.front() == Value::Loss) {
      rules.losing.push_back(kind);
    }
  }
  return rules;
}

}  // namespace ttt
