// The keys of the game page. A letter that is also a row of the board needs Enter after it.
#pragma once

#include "session/commands.hpp"
#include "terminal/screen/layout.hpp"

namespace ttt {

// `typed` is what stands at the move prompt.
std::optional<Action> action_for(const Event& event, const std::string& typed, Shape shape);

std::vector<KeyHint> game_keys(Shape shape);

std::string help_text(const Game& game);

}  // namespace ttt
