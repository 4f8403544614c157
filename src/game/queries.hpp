// What the front ends may ask of a Game beyond its public interface.
#pragma once

#include <cstdint>

#include "game/catalogue.hpp"
#include "notation/view.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

View view_of(const Game& game);
Shape shape_of(const Game& game);
GameTraits traits_of(const Game& game);

// Whether every position's value is known, so that master is perfect.
bool is_solved(const Game& game);

// Throws InvalidInput with the limit, unless it is solved.
void require_solved(const Game& game);

// Where marks fall, the move that lands in the same column, if it has room. Elsewhere, the move.
Move landed(const Game& game, Move move);

// As Game::parse(). With `numpad`, a 3x3 board has 7 8 9 on top.
Move read_move(const Game& game, std::string_view text, bool numpad = false);

// Throws IllegalMove as Game::play() would, but plays nothing.
void require_legal(const Game& game, Move move);

std::vector<std::string> move_names(const Game& game, std::span<const Move> moves);

// The names of moves that are on the board, as one text.
std::string move_list(const Game& game, std::span<const Move> moves, char separator = ' ');

// The game as it stood after `plies` of its moves.
Game game_after(const Game& game, std::size_t plies);

// The board before the first move.
std::string first_board(const Game& game);

// The number of move sequences of exactly this length; nothing if `limits` end the count.
std::optional<std::uint64_t> perft(Game game, int depth, const Limits& limits = {1e9});

}  // namespace ttt
