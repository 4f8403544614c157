// The game in full screen.
#pragma once

#include "terminal/play/play_context.hpp"

namespace ttt {

struct ScreenEnd {
  bool was_shown = false;   // If the terminal cannot show it, nothing has been done.
  std::string invite_to{};  // The game to which the person wants to invite a friend.
};

ScreenEnd run_full_screen(PlayContext& context);

}  // namespace ttt
