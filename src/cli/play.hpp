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

// These run the controller in full screen or as a line dialogue, as the flags and the terminal
// allow, and return the exit code. This one is the command `play`. Only the classroom can make
// bots.
int play_game(const Options& options, const JobRunner::MakeBot& make_bot);

// For a game with a friend, which `begin` puts under way.
int play_in_terminal(const Options& options, Transport& transport,
                     const std::function<void(PlayContext&)>& begin);

// For a lesson or a puzzle, which may depend on the user's stored progress.
int practise_in_terminal(const Options& options, const std::function<void(Controller&)>& begin);

}  // namespace ttt
