// The calls that a search makes millions of times. They take and give numbers, and never throw.
#include "wasm/package_slots.hpp"

#include <deque>

#include "env/actions.hpp"
#include "env/encoding.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

enum class List : std::uint8_t {
  LegalActions,
  LegalMoves,
  Cells,
  WinningLine,
  Observation,
  Board,
  Key
};

constexpr int refused = -1;

std::vector<std::uint16_t>& latest_list() {
  static std::vector<std::uint16_t> only;
  return only;
}

template <class Numbers>
void keep_list(const Numbers& numbers) {
  latest_list().assign(numbers.begin(), numbers.end());
}

void list_moves(const Game& game) {
  const Shape shape = shape_of(game);
  std::vector<std::uint16_t>& codes = latest_list();
  codes.clear();
  for (const Move move : game.legal_moves()) codes.push_back(code_of(move));
  const auto by_action = [shape](int one, int two) {
    return action_of(shape, move_with(one)) < action_of(shape, move_with(two));
  };
  if (!std::is_sorted(codes.begin(), codes.end(), by_action)) {
    std::sort(codes.begin(), codes.end(), by_action);
  }
}

void list_cells(const Game& game) {
  std::vector<std::uint16_t>& marks = latest_list();
  marks.resize(shape_of(game).cells());
  for (std::size_t cell = 0; cell < marks.size(); ++cell) {
    const std::optional<Mark> mark = game.state().at(static_cast<int>(cell));
    marks[cell] = mark ? 1 + static_cast<int>(*mark) : 0;
  }
}

void list_observation(const Game& game) {
  std::vector<std::int8_t> bytes(shape_of(game).cells() * plane_count(game));
  observe(game, bytes.data());
  keep_list(bytes);
}

}  // namespace

Game& game_in(std::size_t slot) {
  static std::deque<Game> games;  // It moves no game as it grows.
  if (slot >= games.size()) games.resize(slot + 1);
  return games[slot];
}

int code_of(Move move) { return __builtin_bit_cast(std::uint16_t, move); }
Move move_with(int code) { return __builtin_bit_cast(Move, static_cast<std::uint16_t>(code)); }

extern "C" {

// These two return the move's code, or `refused`.
[[gnu::used]] int play_move(std::size_t slot, int code) {
  State& state = game_in(slot).state();
  if (!contains(state.legal, move_with(code))) return refused;
  state.play(move_with(code));
  return code;
}

[[gnu::used]] int play_action(std::size_t slot, double action) {
  const Game& game = game_in(slot);
  if (action < 0 || action >= action_count(game)) return refused;
  return play_move(slot, code_of(move_of(game, static_cast<std::int64_t>(action))));
}

[[gnu::used]] void undo_move(std::size_t slot) { game_in(slot).undo(); }
[[gnu::used]] void copy_game(std::size_t from, std::size_t to) { game_in(to) = game_in(from); }

// 0 and 1 for X or O to move; then X won, O won, and drawn.
[[gnu::used]] int status_of(std::size_t slot) {
  const State& state = game_in(slot).state();
  return state.outcome ? 2 + static_cast<int>(*state.outcome) : static_cast<int>(state.to_move);
}

// Returns how many numbers there are at list_start().
[[gnu::used]] std::size_t make_list(std::size_t slot, List list) {
  const Game& game = game_in(slot);
  switch (list) {
    case List::LegalActions: keep_list(legal_actions(game)); break;
    case List::LegalMoves: list_moves(game); break;
    case List::Cells: list_cells(game); break;
    case List::WinningLine: keep_list(winning_line(game)); break;
    case List::Observation: list_observation(game); break;
    case List::Board: keep_list(game.board()); break;
    case List::Key: keep_list(key_of(game)); break;
  }
  return latest_list().size();
}

[[gnu::used]] const std::uint16_t* list_start() { return latest_list().data(); }
}

}  // namespace ttt
