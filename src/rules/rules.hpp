// What a family of games must provide. Everything above this folder is written against it.
#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "base/marks.hpp"
#include "base/message.hpp"
#include "notation/view.hpp"
#include "rules/board_text.hpp"
#include "rules/facts.hpp"
#include "rules/move_list.hpp"

namespace ttt {

// An immutable object that knows one game, and a small position that is copied, never undone.
template <class R>
concept Rules =
    std::is_trivially_copyable_v<typename R::Position> &&
    requires(const R rules, const typename R::Position position, Move move,
             typename R::Position& scratch, MoveList& list, BoardText& text, View& view) {
      { R::can_repeat } -> std::convertible_to<bool>;
      { position.to_move } -> std::convertible_to<Mark>;
      { position.outcome } -> std::convertible_to<std::optional<Outcome>>;
      { position == position } -> std::same_as<bool>;
      { rules.shape() } -> std::same_as<Shape>;
      { rules.start(Mark::X) } -> std::same_as<typename R::Position>;
      { rules.at(position, 0) } -> std::same_as<std::optional<Mark>>;
      // These two take a running game, and advance() a legal move.
      rules.list_moves(position, list);
      rules.advance(scratch, move);

      // For people. refusal() takes an illegal move whose cells are on the board.
      { rules.refusal(position, move) } -> std::same_as<std::string>;
      { rules.facts(position, move) } -> std::same_as<Facts>;
      { rules.read(text) } -> std::same_as<typename R::Position>;
      // These two are given the marks of at(), and add what those do not say.
      rules.write(position, text);
      rules.decorate(position, view);
    };

// A game of so many cells has half a million boards at most, which can all be listed.
constexpr int most_cells_in_a_table = 12;

// A family whose smallest games can be solved outright.
template <class R>
concept SmallRules = Rules<R> && requires(const R rules, const typename R::Position position) {
  // A number below key_count() that holds the whole position, as the side to move sees it.
  { rules.key(position) } -> std::same_as<int>;
  { rules.key_count() } -> std::same_as<int>;
  // How good a move looks to someone who does not think ahead.
  { rules.appeal(Move()) } -> std::same_as<int>;
};

template <class R>
typename R::Position played(const R& rules, typename R::Position position, Move move) {
  rules.advance(position, move);
  return position;
}

// The move that a choice of its cell stands for. Only rules under which marks fall have a say.
template <Rules R>
Move landed(const R& rules, const typename R::Position& position, Move move) {
  if constexpr (requires { rules.landed(position, move); }) {
    return rules.landed(position, move);
  } else {
    return move;
  }
}

template <Rules R>
MoveList legal_moves(const R& rules, const typename R::Position& position) {
  MoveList moves;
  if (!position.outcome) rules.list_moves(position, moves);
  return moves;
}

template <Rules R>
std::string board_of(const R& rules, const typename R::Position& position) {
  const Shape shape = rules.shape();
  BoardText board{shape.pieces, std::string(shape.cells(), '.'), {}, position.to_move};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (const auto mark = rules.at(position, cell)) board.cells[cell] = mark == Mark::X ? 'X' : 'O';
  }
  rules.write(position, board);
  return write_board(shape, std::move(board));
}

inline std::string occupied(Shape shape, int cell) {
  return tr("{cell} is already occupied.", cell_name(shape, cell));
}

}  // namespace ttt
