#include "game/queries.hpp"

#include "game/state.hpp"

namespace ttt {
namespace {

std::uint64_t count_sequences(Game& game, int depth, Budget& budget) {
  if (depth <= 1) return depth == 0 ? 1 : game.legal_moves().size();
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < game.legal_moves().size() && budget.spend(); ++i) {
    game.play(game.legal_moves()[i]);
    total += count_sequences(game, depth - 1, budget);
    game.undo();
  }
  return total;
}

}  // namespace

View view_of(const Game& game) { return game.state().view(); }
Shape shape_of(const Game& game) { return game.state().kind().shape; }
GameTraits traits_of(const Game& game) { return game.state().kind().traits; }

bool is_solved(const Game& game) { return game.state().kind().solved; }
void require_legal(const Game& game, Move move) { game.state().require_legal(move); }

void require_solved(const Game& game) {
  if (is_solved(game)) return;
  throw InvalidInput(
      cat("The game ", game.name(), " has too many positions to list them all. The limit is ",
          most_cells_in_a_table,
          " cells, with no pieces but X and O. A match can still measure a player."));
}

Move landed(const Game& game, Move move) { return game.state().landed(move); }

Move read_move(const Game& game, std::string_view text, bool numpad) {
  const Move move = read_move(shape_of(game), text, numpad);
  return is_column_name(shape_of(game), text) ? landed(game, move) : move;
}

std::vector<std::string> move_names(const Game& game, std::span<const Move> moves) {
  return move_names(shape_of(game), moves);
}

std::string move_list(const Game& game, std::span<const Move> moves, char separator) {
  // A long game is written after each move, and has the same few cells over and over.
  const Shape shape = shape_of(game);
  std::vector<std::string> cells(shape.cells());
  const auto name = [&](int cell) -> const std::string& {
    if (cells[cell].empty()) cells[cell] = cell_name(shape, cell);
    return cells[cell];
  };
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += separator;
    if (move.is_slide()) text += name(move.from()) + '-';
    text += name(move.to());
    if (move.piece() != 0) text += {'=', move.piece()};
  }
  return text;
}

Game game_after(const Game& game, std::size_t plies) {
  Game earlier = game;
  earlier.state().rewind(std::min(plies, game.moves().size()));
  return earlier;
}

std::string first_board(const Game& game) { return game.state().start()->board(); }

std::optional<std::uint64_t> perft(Game game, int depth, const Limits& limits) {
  Budget budget(limits);
  const std::uint64_t total = count_sequences(game, depth, budget);
  return budget.ran_out() ? std::nullopt : std::optional(total);
}

}  // namespace ttt
