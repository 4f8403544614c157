// Judges a program in each of its modes, and makes one verdict of those for each criterion.
#pragma once

#include "classroom/drivers/driver.hpp"
#include "classroom/judges/verdict.hpp"

namespace ttt::classroom {

struct Judgement {
  // As all_criteria() has them. `runs` passes, and those on request are absent.
  std::vector<Verdict> verdicts;
  Lines modes;                  // How it was played, in words.
  std::vector<Replay> samples;  // A game with each kind of ending.
};

// Throws PlayerError if it is cancelled.
Judgement judge_modes(const Menu& menu, const Limits& limits, std::uint64_t seed);

}  // namespace ttt::classroom
