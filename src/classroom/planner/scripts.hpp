// The games that we play as two people.
#pragma once

#include <vector>

namespace ttt::classroom {

// The cells that we play, in order.
using Script = std::vector<int>;

// First come a win for each side, two ties, and two wins on the ninth move. Then come the other
// lines, and games in which each side holds every three cells that are no line. Each cell is the
// first move of some game.
const std::vector<Script>& two_player_scripts();

constexpr std::size_t first_wins_script = 0;
constexpr std::size_t second_wins_script = 1;
constexpr std::size_t tie_script = 2;
constexpr std::size_t ninth_move_script = 4;
constexpr std::size_t basic_scripts = 6;

}  // namespace ttt::classroom
