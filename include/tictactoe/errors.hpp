/// @file
/// The exceptions that the library throws. Each message is written for people to read.
#pragma once

#include <stdexcept>

/// The tictactoe library.
namespace ttt {

/// The base of every exception that the library throws.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Nothing was given where a move or an answer was needed.
class EmptyInput : public Error {
 public:
  using Error::Error;
};

/// The text is not a move, board, game or level, or the request makes no sense for this game.
class InvalidInput : public Error {
 public:
  using Error::Error;
};

/// The move is well formed, but breaks the rule that the message names.
class IllegalMove : public Error {
 public:
  using Error::Error;
};

/// A player could not give a move.
class PlayerError : public Error {
 public:
  using Error::Error;
};

}  // namespace ttt
