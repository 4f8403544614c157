// What the judges of wins and of ties share.
#pragma once

#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {

template <class Test>
bool any_line(const Lines& lines, const Test& test) {
  return std::any_of(lines.begin(), lines.end(), test);
}

bool says_like_a_win(const Ending& ending, const Evidence& evidence);

// Whether it has a line that marks ties, and either says plainly that it is one, or says nothing
// that ties do not. "The board is full" may come before a win too.
bool says_like_a_tie(const Ending& ending, const Evidence& evidence);

// The board at which the program stopped.
ShownBoard last_board(const PlayedGame& game);

Witness::Account ending_account(const PlayedGame& game, const Evidence& evidence,
                                const std::string& expected);

std::string who_has_won(const PlayedGame& game, const Evidence& evidence);

bool has_broken_down_in_silence(const PlayedGame& game);

// It may play the last cell by itself, without showing that.
bool is_won_in_last_cell(const PlayedGame& game);

}  // namespace ttt::classroom
