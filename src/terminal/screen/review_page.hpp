// Steps through a game with the coach, and lets a player try a mistake again.
#pragma once

#include "terminal/play/setup.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

// If a second try succeeds, the session goes on from it, and the coach's praise is returned.
std::string run_review(Screen& screen, Session& session, const Setup& setup);

}  // namespace ttt
