// Asking a player that may misbehave.
#pragma once

#include "tictactoe/player.hpp"

namespace ttt {

// For a player that can reach a position only by replaying the game: this time it chose a different
// move on the way, so it cannot be asked about this position.
class CannotReplay : public PlayerError {
 public:
  using PlayerError::PlayerError;
};

// We lack the descriptors, memory or processes to run a player. It is no PlayerError, since it
// must never count against the player.
class OutOfResources : public Error {
 public:
  using Error::Error;
};

// We cannot get this move from a player, though it may well have one: we could not follow what it
// printed, it does not play this seat, or its compiler is missing. That is no forfeit.
class CannotAsk : public PlayerError {
 public:
  using PlayerError::PlayerError;
};

// It needs a tool or a library that this machine lacks.
class NotInstalled : public CannotAsk {
 public:
  using CannotAsk::CannotAsk;
};

// Whether `error` is a lack of resources, which must never count against a player.
bool is_resource_shortage(const std::exception& error);

// Plays a move that a player gave. If it is illegal, throws PlayerError with the position and rule.
void play_answer(Game& game, Move move);

}  // namespace ttt
