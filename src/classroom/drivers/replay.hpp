// A run as a person steps through it.
#pragma once

#include "classroom/drivers/transcript.hpp"

namespace ttt::classroom {

// What was entered, and what the program then showed.
struct Frame {
  Lines inputs{};
  Lines screen{};
  Lines board{};  // The nine cells as we read them; none if it showed no board.
  std::string trouble{};
  std::string picture{};
};

struct Replay {
  std::string title{};
  std::vector<Frame> frames{};  // The first has the answers to its menus.
  Lines announcement{};
};

// As far as its first so many `inputs`.
Replay replay_of(const Transcript& transcript, const Seats& seats, std::size_t inputs = SIZE_MAX);

}  // namespace ttt::classroom
