// The bot protocols as text, with no processes. docs/protocols.md describes them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "tictactoe/game.hpp"

namespace ttt {

enum class Protocol : std::uint8_t { Ours, CodinGame, Gomocup };

// Throws InvalidInput if the protocol cannot express the rules of `game`.
void require_playable(Protocol protocol, const Game& game);

// A cell or a move, without a line end: `B3`, `1 2` or `2,1`.
std::string write_move(Protocol protocol, const Game& game, Move move);

// The move that `text` names, legal or not. Throws an Error if it names none.
Move read_move(Protocol protocol, const Game& game, std::string_view text);

// What a bot is sent for the position of `game`. It is told that it may play `moves`, except in
// Gomocup's protocol, where it is only given the board.
std::string write_question(Protocol protocol, const Game& game, std::span<const Move> moves);

// A legal move, or an Error that says why the line is none.
Move read_answer(Protocol protocol, const Game& game, std::string_view line);

// Why a bot might have answered with a line that read_answer() refused; empty if there is no
// telling.
std::string guess_cause(Protocol protocol, const Game& game, std::string_view line);

// The running game that a question of our protocol describes. Throws an Error if there is none.
Game read_question(std::string_view game_name, std::string_view line);

}  // namespace ttt
