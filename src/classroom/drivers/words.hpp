// What a program seems to say, by the words that we know. They suggest what to try first, and no
// failure rests on them alone.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ttt::classroom {

using Lines = std::vector<std::string>;

// What we type where a program asks for names.
constexpr std::array<std::string_view, 4> player_names = {"Sam", "Kim", "Lee", "Max"};

// The runs of letters and digits, in any script.
Lines words_of(std::string_view text);

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts);

// Whether `text` has one of the `phrases`, between which are commas, as whole words in either case.
// A phrase that ends in * stands for all that begin so.
bool mentions(std::string_view text, std::string_view phrases);

// The last `count` lines that are not blank, and the same as one line.
Lines last_lines(const Lines& lines, std::size_t count);
std::string last_text(const Lines& lines, std::size_t count);

// Inputs for a person to read: "1, X, Enter, 5".
std::string as_keys(const Lines& inputs);

bool says_tie(std::string_view text);
bool says_win(std::string_view text);
bool says_loss(std::string_view text);
bool says_person(std::string_view text);
bool says_again(std::string_view text);
bool says_start(std::string_view text);
bool says_quit(std::string_view text);
bool says_computer(std::string_view text);

// How much a choice in a menu with this label promises a game against a strong computer.
constexpr int starts_no_game = -1;
constexpr int unknown_priority = 2;
int priority_of(std::string_view label);

// Whether that comes from a word such as "easy" or "hard".
constexpr bool is_level(int priority) { return priority == 1 || priority >= 5; }

}  // namespace ttt::classroom
