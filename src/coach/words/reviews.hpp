// A review in words.
#pragma once

#include "coach/review.hpp"

namespace ttt {

// "2. X C3: good."
std::string heading_of(const Game& game, const JudgedMove& move, std::size_t index);

// What decided the game.
std::string summary_of(const Game& game, const GameReview& review, Reader reader = {});

// "Better was A2 or B1.", and the whole reason for the first of them. It may be empty.
std::string advice_of(const Game& game, const JudgedMove& move);

}  // namespace ttt
