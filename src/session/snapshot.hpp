// What a front end draws: the board, the words about it, and the buttons.
// The page's copy of these types is generated from wasm/schema.hpp.
#pragma once

#include "coach/explanation.hpp"
#include "game/catalogue.hpp"
#include "notation/view.hpp"
#include "records/settings.hpp"
#include "session/actions.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

enum class Mode : std::uint8_t { Play, Review, Why, Practice, List, Setup, Friend };

enum class Tone : std::uint8_t { Plain, Strong, Good, Bad, Advice };

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

// A button. Those of one mode keep their order, and stay while they are off.
struct Button {
  Action action;
  bool enabled = true;
  std::string label{};   // If it is empty, the controller fills in the action's usual one.
  bool primary = false;  // It is what Enter does, while no move is wanted.
  bool pressed = false;  // For a switch.
};

// What the best move through a cell is worth.
struct Badge {
  int cell = 0;
  std::string text;   // Three characters at most.
  std::string claim;  // The same as a sentence.
  Value value = Value::Unknown;
  bool best = false;
};

// One move of a review.
struct Step {
  std::string heading;
  double score = 0.5;  // X's expected score after it.
  bool is_error = false;
};

// One entry of a list.
struct ListItem {
  std::string title;
  std::string detail;
  std::optional<View> picture{};
  bool done = false;
};

struct SeatScore {
  std::string name;
  Mark mark = Mark::X;
  int wins = 0;
};

struct Snapshot {
  Mode mode = Mode::Play;

  // The board.
  Game game;
  GameInfo info;
  View view;
  std::vector<int> open;      // The cells that can be picked next; none while no move is wanted.
  std::optional<int> picked;  // The piece that has been picked up.
  Annotations annotations;
  std::vector<Badge> badges;
  std::string legend;  // Of the badges.

  // The words, in the order of reading.
  std::string title;                // "Review", or a lesson's name; empty in play.
  std::string news;                 // "Computer played B2."
  std::string status;               // "Your move (X)."
  std::vector<Paragraph> text;      // It lasts as long as it is true.
  Paragraph remark;                 // The answer to the last input.
  std::uint32_t remark_number = 0;  // It rises with each remark, so that a repeat is announced.

  std::vector<Button> buttons;
  std::vector<Step> steps;      // Action::Go chooses among these,
  std::size_t step = 0;         // of which this one is on the board,
  std::vector<ListItem> items;  // or among these.

  // Who plays. The mark in `settings` is the one that you have now.
  Settings settings;
  std::vector<SeatScore> standings;  // You and your opponent; none where no score is kept.
  int ties = 0;
  std::string level_note;      // How the computer plays at its level.
  bool awaits_friend = false;  // The other seat is free, so the front end shows its invitation.
  std::string link;  // The fields that lead to this game or puzzle, as in "game=misere&moves=B2".
};

// Whether the action is among the buttons, enabled or not, or works anywhere.
inline bool is_available(Action action, const Snapshot& snapshot) {
  for (const Button& button : snapshot.buttons) {
    if (button.action == action) return true;
  }
  return works_anywhere(action);
}

}  // namespace ttt
