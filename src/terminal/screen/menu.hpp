// The start screen.
#pragma once

#include "records/shelf.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

struct MenuChoice {
  enum class Kind : std::uint8_t { Play, Resume, Games, Learn, Puzzle, Daily, Invite };

  Kind kind = Kind::Play;
  Settings settings;
};

// `latest` is the game to go on with, if there is one.
MenuChoice run_menu(Screen& screen, Settings settings, const std::optional<Record>& latest);

}  // namespace ttt
