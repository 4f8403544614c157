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

// "sets-up-fork". The names are a promise.
std::string to_string(Theme theme);
std::vector<std::string> theme_names(const std::vector<Theme>& themes);

// Throws InvalidInput with the names.
Theme parse_theme(std::string_view name);

bool has_theme(const std::vector<Theme>& themes, Theme theme);

// Those that show with no search, in their order. explain() adds those that lie further off.
std::vector<Theme> themes_at_a_glance(const Facts& facts);
std::vector<Theme> themes_at_a_glance(const Game& game, Move legal_move);

}  // namespace ttt
