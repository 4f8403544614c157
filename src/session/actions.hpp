// One table of all that a person can ask for: as a word to type, a key, and a line of help.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/errors.hpp"

namespace ttt {

enum class Action : std::uint8_t {
  // Each activity has buttons for some of these.
  Undo,
  Redo,
  Hint,
  Values,
  Review,
  New,
  Swap,
  Level,
  Reset,
  Why,
  Rescue,
  Back,
  Forward,
  Go,      // To a step of a review, or an entry of a list, counted from 1.
  Delete,  // An entry of a list.
  Moment,
  Try,
  Show,
  Next,
  Leave,
  Join,
  Resign,
  Takeback,
  Rematch,
  Decline,
  Name,
  // These work at any time.
  Games,
  Learn,
  Exam,
  Puzzle,
  Setup,
  Players,
  Rules,
  // And these are for the front end to carry out.
  Board,
  Save,
  Load,
  Menu,
  Help,
  Quit
};

constexpr bool works_anywhere(Action action) { return action >= Action::Games; }
constexpr bool is_for_front_end(Action action) { return action >= Action::Board; }

// Its texts are English, and all but `word` are translated where they are shown.
struct ActionInfo {
  Action action;
  std::string_view word;
  std::string_view argument;  // In brackets if it may be left out.
  char key;                   // In full screen; 0 if it has none.
  std::string_view label;     // For a button.
  std::string_view help;
  std::string_view refusal{};  // For when it is offered, but cannot be done just now.
};

std::span<const ActionInfo> all_actions();
const ActionInfo& info_of(Action action);

// As in "level NAME".
std::string usage_of(const ActionInfo& info);

struct Request {
  Action action;
  std::string argument{};
};

// What a label or an everyday phrase such as "take back" may mean, the likeliest first.
std::vector<Action> actions_called(std::string_view words);

// The action that a typed line starts with, if any. Throws InvalidInput for an unwanted argument.
std::optional<Request> read_request(std::string_view line);

// Throws InvalidInput with the way to type it, if its argument is missing.
void require_argument(const Request& request);

}  // namespace ttt
