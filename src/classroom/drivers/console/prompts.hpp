// What a console program seems to ask. All of this only suggests what to try: what counts is
// whether the boards follow.
#pragma once

#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

// The last line that is not blank, and the one before if that is only a sign such as "-->".
std::string question_in(const Lines& lines);

// That, without what changes from turn to turn: numbers, marks and
// names.
std::string prompt_of(const Lines& lines);

// One of player_names that is not among the `earlier` answers, if there is one.
std::string unused_name(const Lines& earlier);

// Whether three of the lines are mostly made of other things than words.
bool has_drawing(const Lines& lines);

bool asks_for_move(const Lines& lines);
bool asks_for_enter(const Lines& lines);

// For a question in mid-game, such as "Are you sure?" or "Undo?". Empty for any other.
std::string answer_to_go_on(const Lines& lines);

// One choice that a question offers.
struct MenuChoice {
  Lines spellings;  // What may be typed for it, likeliest first.
  int priority = unknown_priority;
  bool names_computer = false;
};

// For the question that `lines` end with, the most promising first. Empty if we can make out none.
// `earlier` are the answers so far.
std::vector<MenuChoice> offered_choices(const Lines& lines, const Lines& earlier = {});

// The lone letters and the quoted words of its question, for when we know no choice in it.
std::vector<MenuChoice> words_set_off(const Lines& lines);

}  // namespace ttt::classroom
