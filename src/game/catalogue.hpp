// The games that there are, by name.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

// What code may ask of a game, in place of testing its name. Its Shape says whether pieces slide.
struct GameTraits {
  int line_length = 3;
  bool has_small_boards = false;
  bool is_classic = false;  // Plain three in a row on 3x3, the game that homework plays.
};

struct GameInfo {
  std::string name;
  std::string title;
  std::string summary;  // One line.
  std::string rules;    // A few sentences.
  std::string sample;   // Moves that make a typical picture of it.
  std::string goal;     // How to win, in one sentence.
  std::string draw;     // When it is a draw, likewise.
};

// The games to offer, classic first. One grid stands for every R,C,K board.
std::vector<GameInfo> catalogue();

// These two take any game's name, and throw InvalidInput with the valid names or the broken limit.
GameInfo describe_game(std::string_view name);
std::unique_ptr<State> start_state(std::string_view name, Mark first);

}  // namespace ttt
