// What the board shows of the facts.
#pragma once

#include "coach/explanation.hpp"
#include "coach/plan.hpp"

namespace ttt {

// What a move blocks, and the threats that stand after it.
Annotations annotations_of(const Facts& facts);

// The lines that the loser cannot stop, if they are near; else the start of the attack.
Annotations annotations_of(const Plan& plan);

}  // namespace ttt
