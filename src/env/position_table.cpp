#include "env/position_table.hpp"

#include "env/encoding.hpp"
#include "game/model.hpp"
#include "game/queries.hpp"
#include "search/small/table.hpp"

namespace ttt {
namespace {

template <SmallRules R>
PositionTable table_of(const R& rules) {
  using Position = typename R::Position;
  const Table<R> solved(rules, rules.start(Mark::X));
  const Shape shape = rules.shape();

  std::vector<Position> found;
  std::vector<int> row_by_key(rules.key_count(), PositionTable::ended);
  const auto row_of = [&](const Position& position) {
    if (position.outcome) return PositionTable::ended;
    int& row = row_by_key[rules.key(position)];
    if (row == PositionTable::ended) {
      row = static_cast<int>(found.size());
      found.push_back(position);
    }
    return row;
  };

  PositionTable table;
  table.actions = action_count(shape);
  const int bytes = shape.cells() * planes_of<R>;
  for (int row = row_of(rules.start(Mark::X)); row < std::ssize(found); ++row) {
    const Position position = found[row];
    table.boards.push_back(board_of(rules, position));
    table.observations.resize((row + 1) * bytes);
    write_observation(rules, position, &table.observations[row * bytes]);
    table.values.push_back(reward_of(solved.find(rules, position).value));
    auto& edges = table.edges.emplace_back();
    for (const Move move : legal_moves(rules, position)) {
      const Position after = played(rules, position, move);
      const Graph::Node& node = solved.find(rules, after);
      const int value = -reward_of(node.value);
      edges.push_back(
          {action_of(shape, move), row_of(after), value, value == 0 ? 0 : node.plies + 1});
    }
  }
  return table;
}

}  // namespace

PositionTable make_table(const Game& game) {
  require_solved(game);
  return visit_model(game, []<class R>([[maybe_unused]] const R& rules, auto) {
    PositionTable table;
    if constexpr (SmallRules<R>) table = table_of(rules);
    return table;
  });
}

}  // namespace ttt
