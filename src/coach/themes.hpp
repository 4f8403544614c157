// The ideas that a move is about, by which puzzles and programs tell moves apart.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

struct Facts;

enum class Theme : std::uint8_t {
  Win,
  Block,
  Threat,
  Fork,
  SetsUpFork,
  StopsFork,
  MissesWin,
  AllowsWin,
  AllowsFork,
  // Five in a row.
  Four,
  OpenFour,
  OpenThree,
  DoubleThree,
  FourThree,
  BlocksThree,
  // Ultimate.
  WinsBoard,
  GivesBoard,
  GivesFreeMove,
  MakesBoardUseless,
  ThreatensLargeLine,
  BlocksLargeLine
};

// Such as "sets-up-fork". Other programs rely on these names, so they must not change.
std::string to_string(Theme theme);
std::vector<std::string> theme_names(const std::vector<Theme>& themes);

// Throws InvalidInput with the names.
Theme parse_theme(std::string_view name);

bool has_theme(const std::vector<Theme>& themes, Theme theme);

// The themes that need no search, in the enum's order. explain() adds those that do.
std::vector<Theme> immediate_themes(const Facts& facts);
std::vector<Theme> immediate_themes(const Game& game, Move legal_move);

}  // namespace ttt
