// Playing in the terminal, for the commands that prepare something to play.
#pragma once

#include <array>
#include <functional>

#include "cli/options.hpp"
#include "terminal/play/play_context.hpp"

namespace ttt {

constexpr std::array<Flag, 3> terminal_flags = {{
    {"--numpad", "", "Put boxes 7 8 9 on top, on 3x3 boards"},
    {"--plain", "", "A line dialogue in place of the full screen"},
    {"--speak", "", "The dialogue for screen readers (or TICTACTOE_SPEAK=1)"},
}};

// Runs the controller in full screen or as a line dialogue, as the flags and the terminal allow.
// Returns the exit code.
int play_in_terminal(const Options& options, Transport& transport,
                     const std::function<void(PlayContext&)>& begin);

// The same for what `begin` puts under way, which may depend on the user's stored progress.
int practise_in_terminal(const Options& options, const std::function<void(Controller&)>& begin);

}  // namespace ttt
