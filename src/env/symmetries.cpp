#include "env/symmetries.hpp"

#include <numeric>

#include "env/encoding.hpp"
#include "game/model.hpp"
#include "game/queries.hpp"
#include "search/general/line_symmetries.hpp"

namespace ttt {
namespace {

// The turns and mirrors of a rectangle, without the identity.
std::vector<Permutation> turns_of(Shape shape) {
  std::vector<Permutation> all;
  for (unsigned turn = 1; turn < (shape.rows == shape.columns ? 8U : 4U); ++turn) {
    Permutation& images = all.emplace_back();
    for (int cell = 0; cell < shape.cells(); ++cell) {
      int row = cell / shape.columns;
      int column = cell % shape.columns;
      if ((turn & 1U) != 0) column = shape.columns - 1 - column;
      if ((turn & 2U) != 0) row = shape.rows - 1 - row;
      if ((turn & 4U) != 0) std::swap(row, column);
      images.push_back((row * shape.columns) + column);
    }
  }
  return all;
}

// Nothing, if the actions cannot follow the cells: holes may cut a column into parts.
std::optional<BoardSymmetry> with_actions(const Game& start, Permutation cells) {
  const Shape shape = shape_of(start);
  std::vector<int> actions;
  for (int action = 0; action < action_count(shape); ++action) {
    const Move move = landed(start, move_of(shape, action));
    Move image = Move::place(cells[move.to()]);
    if (move.piece() != 0) image = Move::place(image.to(), move.piece());
    if (move.is_slide()) image = Move::slide(cells[move.from()], image.to());
    if (landed(start, image) != image) return std::nullopt;
    actions.push_back(action_of(shape, image));
  }
  return BoardSymmetry{std::move(cells), std::move(actions)};
}

}  // namespace

std::vector<BoardSymmetry> symmetries_of(const Game& game) {
  const Game start(game.name());
  const auto* const* lines = std::get_if<const LineGame*>(&start.state().kind().rules);
  std::vector<Permutation> all =
      lines != nullptr ? find_symmetries(**lines) : turns_of(shape_of(start));
  all.emplace(all.begin(), shape_of(start).cells());
  std::iota(all[0].begin(), all[0].end(), 0);
  std::vector<BoardSymmetry> symmetries;
  for (Permutation& cells : all) {
    if (auto each = with_actions(start, std::move(cells))) symmetries.push_back(std::move(*each));
  }
  return symmetries;
}

}  // namespace ttt
