// A plan in words: what the winner does, what the loser must do, and what cannot be stopped.
#pragma once

#include <string>

#include "coach/plan.hpp"

namespace ttt::words {

// The main thing about a move that loses: "Lets X make a fork."
std::string what_it_allows(Shape shape, const Plan& plan);

// The main thing about a move that wins, if its own effects do not say it: "Sets up a fork."
std::string what_it_prepares(const Plan& plan);

// The steps from the one at `first` to the ending. The middle of a long plan is left out.
std::string course(Shape shape, const Plan& plan, std::size_t first);

// Puts "But " before `course`, unless it is empty.
std::string prefixed_with_but(const std::string& course);

// One step, for someone who goes through them all.
std::string narrate(Shape shape, const Plan& plan, std::size_t index);

// "Misses the win at C3.", or "Misses a fork." for a win that takes longer.
std::string what_it_misses(Shape shape, const Plan& missed, bool keeps_secret);

// "X could have won with C1."
std::string win_passed_up(Shape shape, Mark side, Move winning_move, bool keeps_secret);

// "Now O can hold a draw with C3."
std::string draw_held(Shape shape, Mark side, Move reply);

}  // namespace ttt::words
