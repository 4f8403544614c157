// What a program seems to say, by its English words. All of this only suggests what to try: what
// counts is whether the boards follow.
#pragma once

#include "homework/console/screen.hpp"

namespace ttt::console {

// The last `count` lines that are not blank, as one.
std::string last_text(const Lines& lines, std::size_t count);

// The last line that is not blank, in lower case and without its numbers, which may count the
// turns.
std::string prompt_of(const Lines& lines);

bool asks_for_move(const Lines& lines);
bool asks_for_enter(const Lines& lines);
bool says_game_is_over(const Lines& lines);
bool says_draw(const Lines& lines);

// The answers worth trying to the question that `lines` end with. First come those that lead to a
// game against its strongest player. Empty if it is none that we know.
Lines likely_answers(const Lines& lines);

}  // namespace ttt::console
