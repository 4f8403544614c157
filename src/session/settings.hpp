// Who plays what, and all that a session must remember.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt {

// Seat one is you, or player 1. Seat two is the computer, or player 2.
enum class Seat : std::uint8_t { One, Two };
enum class First : std::uint8_t { You, Computer, Toss };  // Seat one, seat two, or either.

std::string to_string(First first);

// These read an answer in either case, and throw InvalidInput with the valid ones.
int parse_players(std::string_view text);
First parse_first(std::string_view text);
Mark parse_mark(std::string_view text);

struct Settings {
  std::string game = "classic";
  int players = 1;
  First first = First::Toss;
  std::optional<Mark> mark;  // Seat one's. If it is empty, whoever starts is X.
  Level level = Level::Medium;
  std::string bot;  // The name of a bot that plays in place of the level.
};

struct Score {
  int one = 0;
  int two = 0;
  int ties = 0;
  int losses_in_a_row = 0;  // Seat one's, at this level.
};

// A session at rest: what a saved game holds.
struct Record {
  Settings settings;
  Game game;
  Mark mark = Mark::X;       // Seat one's, in this game.
  std::vector<Move> undone;  // What redo would play, in order.
  Score score;               // Before this game.
};

}  // namespace ttt
