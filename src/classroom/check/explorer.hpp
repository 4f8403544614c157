// The check of a console program's or a page's computer.
#pragma once

#include "classroom/check/opponent.hpp"

namespace ttt::classroom {

struct Exploration {
  Findings findings;
  Transcript lost;  // The run in which we beat it. It has no inputs if we did not.
  Seats seats;
};

// Such a program cannot be handed a position, only led there. So we play whole games, each steered
// towards the positions that are not yet seen, and then judge the answers. Without `seat`, it is
// checked in each that it takes.
Exploration explore(const Opponent& opponent, std::optional<CheckSeat> seat,
                    const CheckOptions& options, const OnPosition& on_position);

}  // namespace ttt::classroom
