// A proven win in words: the main thing about its first move, and each of its steps.
#pragma once

#include "coach/explanation.hpp"
#include "coach/plan.hpp"
#include "coach/words/effects.hpp"

namespace ttt {

// The plan's first move wins.
Explanation why_it_wins(Shape shape, const Plan& plan);

// It loses, where another move does not.
Explanation why_it_loses(Shape shape, const Plan& plan);

// It loses, and so does every other.
Explanation why_it_is_in_vain(Shape shape, const Plan& plan, bool is_best);

// `played` passes up the win that `missed` shows.
Explanation what_it_misses(Shape shape, const Facts& played, const Plan& missed);

std::vector<NarratedMove> narrate(Shape shape, const Plan& plan);

// Names and shows the winner's first move, in a plan that starts with the loser's.
Explanation attack_in(const Plan& plan, const MoveWords& words, const Phrasing& phrasing);

}  // namespace ttt
