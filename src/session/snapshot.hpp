// What a front end draws: the board, the words about it, and the buttons.
// The page's copy of these types is generated from wasm/schema.hpp.
#pragma once

#include "coach/explanation.hpp"
#include "game/catalogue.hpp"
#include "notation/view.hpp"
#include "session/actions.hpp"
#include "session/fields.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

enum class Mode : std::uint8_t {
  Play,
  Review,
  Why,
  Practice,
  List,
  Setup,
  Friend,
  Confirm,
  Settings,
  Rules,
  Recipe
};

constexpr bool is_list(Mode mode) {
  return mode == Mode::List || mode == Mode::Settings || mode == Mode::Recipe;
}

enum class Tone : std::uint8_t { Plain, Strong, Good, Bad, Advice };

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

// How much room a button deserves.
enum class Rank : std::uint8_t {
  Rare,    // The help tells of it.
  Usual,   // It stays in sight while it is off, and goes without saying.
  Steady,  // It stays in sight while it is off.
  Timely   // It is in sight, and worth a mention, while it is on.
};

// Where a front end has room for only three.
enum class Place : std::uint8_t { Menu, Left, Middle, Right, OwnControl };

// Those of one mode keep their order.
struct Button {
  Action action;
  bool enabled = true;
  std::string label{};   // An activity gives it in English, or leaves it to the action.
  bool primary = false;  // It is what Enter does, while no move is wanted.
  bool pressed = false;  // For a switch.
  Rank rank = Rank::Timely;
  Place place = Place::Menu;
  int priority = 0;  // For its place; 0 while it has no claim to that. The controller fills it in.

  [[nodiscard]] Button at(Place where, Rank how = Rank::Timely) const {
    return {action, enabled, label, primary, pressed, how, where};
  }
  [[nodiscard]] bool is_in_sight() const {
    return rank != Rank::Rare && (enabled || rank != Rank::Timely);
  }
};

// What the best move through a cell, or with a piece in hand, is worth.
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
  bool is_current = false;
};

struct SeatScore {
  std::string name;
  Mark mark = Mark::X;
  int wins = 0;
};

// A match with a friend, for its transport. It lasts while a lesson or a list covers the game.
struct FriendInfo {
  std::string id;
  bool by_links = false;
  std::string link;            // The fields that lead to it.
  bool wants_sending = false;  // The friend needs that link: as an invitation, or with your move.
  bool waits_for_you = false;
  std::optional<std::string> name;  // Yours; none if you have no seat.
  std::string next_game;            // Of a rematch, unless another is chosen.
  std::string presence;             // "Bo is here.", if a server tells.
  bool is_claimed = true;           // Otherwise your seat is only a guess.
};

// NOLINTNEXTLINE(*.Padding): the members are in the order of reading.
struct Snapshot {
  Mode mode = Mode::Play;

  // The board.
  Game game;
  std::optional<Outcome> outcome;  // Also by resignation.
  GameInfo info;
  View view;
  std::vector<std::string> labels;  // Of the view's places, for a screen reader.
  std::vector<int> open;      // The places that can be picked next; none while no move is wanted.
  std::optional<int> picked;  // The piece that has been picked up.
  Annotations annotations;
  std::vector<Badge> badges;
  std::string legend;  // Of the badges.

  // The words, in the order of reading.
  std::string title;                // "Review", or a lesson's name; empty in play.
  std::string news;                 // "Computer played B2."
  std::string status;               // "Your move (X)."
  std::string goal;                 // How to win, during your first game of its kind.
  std::vector<Paragraph> text;      // It lasts as long as it is true.
  Paragraph remark;                 // The answer to the last input.
  std::uint32_t remark_number = 0;  // It rises with each remark, so that a repeat is announced.

  std::vector<Button> buttons;
  std::vector<Step> steps;      // Action::Go chooses among these,
  std::size_t step = 0;         // of which this one is on the board,
  std::vector<ListItem> items;  // or among these.
  std::vector<Field> fields;    // The settings or the recipe, while they are open.

  // Who plays.
  Seat opponent;
  std::optional<Mark> mark;          // Yours; none for a watcher.
  std::vector<SeatScore> standings;  // You and your opponent; none where no score is kept.
  int ties = 0;
  std::string computer;  // Its level, in words; empty between people.
  std::optional<FriendInfo> match;
  bool is_puzzle = false;
  bool is_guest = false;      // The game and the score are not your own.
  bool friend_waits = false;  // In a game that is not on the board.
  bool is_visit = false;      // The game is a link's, and is not stored until it is played on.
};

// Whether an invitation should stand in for the board.
inline bool awaits_friend(const Snapshot& snapshot) {
  return snapshot.mode == Mode::Friend && snapshot.match->wants_sending;
}

// Whether the action is among the buttons, enabled or not, or works anywhere.
inline bool is_available(Action action, const Snapshot& snapshot) {
  for (const Button& button : snapshot.buttons) {
    if (button.action == action) return true;
  }
  return works_anywhere(action);
}

}  // namespace ttt
