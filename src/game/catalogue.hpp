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
  enum class Family : std::uint8_t { Grid, Ultimate, Other };

  Family family = Family::Other;
  bool is_classic = false;            // Plain three in a row on 3x3, the game that homework plays.
  std::optional<int> gomocup_rule{};  // For five in a row: 0 if six win too, and 1 if not.
};

struct GameInfo {
  std::string name;
  std::string title;
  std::string summary;       // One line.
  std::string rules;         // A few sentences.
  std::string sample;        // Moves that make a typical picture of it; may be empty.
  std::string goal;          // How to win, in one sentence.
  std::string draw;          // When it is a draw, likewise.
  bool is_featured = false;  // A list shows it first.
};

// The games to offer, classic first, and then the featured ones. One grid stands for every R,C,K
// board.
std::vector<GameInfo> catalogue();
std::vector<std::string> game_names();

// Each option as it is typed, with its rule.
std::vector<std::pair<std::string, std::string>> describe_options();

// These two take any game's name, and throw InvalidInput with the valid names or the broken limit.
GameInfo describe_game(std::string_view name);
std::unique_ptr<State> start_state(std::string_view name, Mark first);

}  // namespace ttt
