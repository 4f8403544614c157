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
