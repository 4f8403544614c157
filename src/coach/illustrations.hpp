// A game's rules as a few pictures. They come from its sample moves, so every game has them.
#pragma once

#include "coach/explanation.hpp"

namespace ttt {

struct Illustration {
  Game game;
  std::string caption;
  Annotations annotations{};
};

// The first move, the first of each special kind, and a win.
std::vector<Illustration> illustrate_rules(const std::string& game);

}  // namespace ttt
