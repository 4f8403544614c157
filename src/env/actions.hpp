// The actions and the observation of one Game. encoding.hpp says what the numbers mean.
#pragma once

#include <cstdint>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

int action_count(const Game& game);
int plane_count(const Game& game);

std::vector<int> actions_of(const Game& game, std::span<const Move> moves);

// In rising order.
std::vector<int> legal_actions(const Game& game);

// The moves of those actions, in that order.
std::vector<std::string> legal_move_names(const Game& game);

// Equal for equal positions of one game, however they came about.
std::string key_of(const Game& game);

// The cells of a line that ended the game; none if no line did.
std::vector<int> winning_line(const Game& game);

// Throws InvalidInput if the game has no such action.
Move move_of(const Game& game, std::int64_t action);

// `bytes` has room for rows, columns and planes, in that order. `side` is taken for the mover.
void observe(const Game& game, std::int8_t* bytes, std::optional<Mark> side = {});

}  // namespace ttt
