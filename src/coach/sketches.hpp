// What the board shows of the facts.
#pragma once

#include "base/sketch.hpp"
#include "coach/plan.hpp"

namespace ttt {

// What a move blocks, and the threats that stand after it.
Sketch sketch_of(const Facts& facts);

// The lines that the loser cannot stop, if they are near; else the start of the attack.
Sketch sketch_of(const Plan& plan);

}  // namespace ttt
