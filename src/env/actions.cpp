#include "env/actions.hpp"

#include "env/encoding.hpp"
#include "game/model.hpp"
#include "game/queries.hpp"

namespace ttt {

int action_count(const Game& game) { return action_count(shape_of(game)); }

int plane_count(const Game& game) {
  return visit_model(game, []<class R>(const R&, auto) { return planes_of<R>; });
}

std::vector<int> actions_of(const Game& game, std::span<const Move> moves) {
  const Shape shape = shape_of(game);
  std::vector<int> actions;
  actions.reserve(moves.size());
  for (const Move move : moves) actions.push_back(action_of(shape, move));
  return actions;
}

std::vector<int> legal_actions(const Game& game) {
  std::vector<int> actions = actions_of(game, game.legal_moves());
  if (!std::is_sorted(actions.begin(), actions.end())) std::sort(actions.begin(), actions.end());
  return actions;
}

std::vector<std::string> legal_move_names(const Game& game) {
  std::vector<std::string> names;
  names.reserve(game.legal_moves().size());
  for (const int action : legal_actions(game)) {
    names.push_back(game.to_string(move_of(game, action)));
  }
  return names;
}

std::string key_of(const Game& game) {
  // A board does not show a draw by repetition.
  return game.name() + ' ' + game.board() + (game.outcome() == Outcome::Draw ? " draw" : "");
}

std::vector<int> winning_line(const Game& game) {
  if (!game.outcome()) return {};
  const View view = view_of(game);
  return view.lines.empty() ? Line() : view.lines.front();
}

Move move_of(const Game& game, std::int64_t action) {
  const int count = action_count(game);
  if (action < 0 || action >= count) {
    throw InvalidInput(
        cat("The actions of ", game.name(), " are 0 to ", count - 1, ", so not ", action, '.'));
  }
  return landed(game, move_of(shape_of(game), static_cast<int>(action)));
}

void observe(const Game& game, std::int8_t* bytes, std::optional<Mark> side) {
  visit_model(game, [&]<class R>(const R& rules, auto history) {
    auto position = history.back();
    position.to_move = side.value_or(position.to_move);
    std::fill_n(bytes, rules.shape().cells() * planes_of<R>, 0);
    write_observation(rules, position, bytes);
  });
}

}  // namespace ttt
