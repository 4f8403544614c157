// A snapshot as one screenful.
#pragma once

#include "terminal/play/invitation.hpp"
#include "terminal/screen/layout.hpp"

namespace ttt {

struct SceneOptions {
  int cursor = 0;  // A cell, or an entry of a list.
  Label prompt;
  bool numpad = false;
  bool unicode = false;
  Invitation invitation{};
  bool colour = false;  // Without it, a QR code would be inverted on a light terminal.
};

// A click on a cell or an entry carries its number. For one on a key hint, see clicked_action().
Page draw_snapshot(const Snapshot& snapshot, const SceneOptions& options);

std::optional<Action> clicked_action(const Keystroke& key);

std::string help_text(const Snapshot& snapshot);

}  // namespace ttt
