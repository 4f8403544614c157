// A console program as a player, and under a check.
#pragma once

#include "bots/console/manual.hpp"

namespace ttt::console {

// It plays one run for each game. `manual` must outlive it.
std::unique_ptr<Player> make_console_bot(const Manual& manual);

struct ConsoleFindings {
  Findings findings;
  Lines keys;  // All that to type to beat it, if we did.
};

// Such a program cannot be handed a position, only led there. So we play whole games, each steered
// towards the positions that are not yet seen, and then judge the answers. Without `seat`, it is
// checked in each that it takes.
ConsoleFindings check_console(const Manual& manual, std::optional<CheckSeat> seat,
                              const CheckOptions& options, const OnPosition& on_position);

}  // namespace ttt::console
