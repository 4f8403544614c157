// A console program as a player, and under a check.
#pragma once

#include "homework/console/profile.hpp"

namespace ttt::console {

// It plays one run for each game. `profile` must outlive it.
std::unique_ptr<Player> make_console_bot(const ConsoleProfile& profile);

struct ConsoleFindings {
  Findings findings;
  Lines keys;  // All the keys to type to beat it, if we did.
};

// Such a program cannot be handed a position, only led there. So we play whole games, each steered
// towards the positions that are not yet seen, and then judge the answers. Without `seat`, it is
// checked in each that it takes.
ConsoleFindings check_console(const ConsoleProfile& profile, std::optional<CheckSeat> seat,
                              const CheckOptions& options, const OnPosition& on_position);

}  // namespace ttt::console
