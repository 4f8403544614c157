#include "session/picks.hpp"

#include "base/message.hpp"
#include "game/queries.hpp"

namespace ttt {

std::vector<int> open_cells(const Game& game, std::optional<int> picked) {
  std::vector<int> cells;
  for (const Move move : game.legal_moves()) {
    if (picked && move.from() != *picked) continue;
    const int cell = move.is_slide() && !picked ? move.from() : move.to();
    if (cells.empty() || cells.back() != cell) cells.push_back(cell);
  }
  return cells;
}

Pick pick_cell(const Game& game, std::optional<int> picked, int cell) {
  const std::optional<Mark> mark = game.at(cell);
  if (!game.legal_moves().front().is_slide()) return {Move::place(cell)};
  const Shape shape = shape_of(game);
  const std::string name = cell_name(shape, cell);
  if (picked == cell) return {{}, {}, tr("{cell} is put down.", name)};
  if (mark != game.to_move()) {
    // With nothing picked up, either is illegal, and brings the refusal that fits.
    return {picked || mark ? Move::slide(picked.value_or(cell), cell) : Move::place(cell)};
  }
  std::vector<std::string> targets;
  for (const int target : open_cells(game, cell)) targets.push_back(cell_name(shape, target));
  if (targets.empty()) return {{}, {}, tr("{cell} cannot move.", name)};
  return {{}, cell, tr("Slide {cell} to {targets}.", name, either_of(targets))};
}

}  // namespace ttt
