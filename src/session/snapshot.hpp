// All that a front end draws. It decides nothing: every word and every button is here.
#pragma once

#include <array>

#include "base/sketch.hpp"
#include "base/view.hpp"
#include "game/catalogue.hpp"
#include "session/actions.hpp"
#include "session/settings.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

enum class Mode : std::uint8_t { Play, Review, Why, Practice, List, Setup, Friend };

enum class Tone : std::uint8_t { Plain, Strong, Good, Bad, Advice };

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

// A button. Those of one mode keep their order, and stay while they are off.
struct Offer {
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
struct Entry {
  std::string title;
  std::string detail;
  std::optional<Game> picture{};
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
  Sketch sketch;
  std::vector<Badge> badges;
  std::string legend;  // Of the badges.

  // The words, in the order of reading.
  std::string title;                // "Review", or a lesson's name; empty in play.
  std::string news;                 // "Computer played B2."
  std::string status;               // "Your move (X)."
  std::vector<Paragraph> text;      // It lasts as long as it is true.
  std::vector<std::string> block;   // Lines that must not be wrapped, such as a QR code.
  std::string invitation;           // A link to send, on a line of its own so as to be copied.
  Paragraph remark;                 // The answer to the last input.
  std::uint32_t remark_number = 0;  // It rises with each remark, so that a repeat is announced.

  std::vector<Offer> offers;
  std::vector<Step> steps;     // Action::Go chooses among these,
  std::size_t step = 0;        // of which this one is on the board,
  std::vector<Entry> entries;  // or among these.

  // Who plays. The mark in `settings` is the one that you have now.
  Settings settings;
  std::vector<SeatScore> standings;  // You and your opponent; none where no score is kept.
  int ties = 0;
  std::string link;  // The fields that lead to this game or puzzle, as in "game=misere&moves=B2".
};

// Whether the action is among the offers, enabled or not, or works anywhere.
inline bool is_available(Action action, const Snapshot& snapshot) {
  for (const Offer& offer : snapshot.offers) {
    if (offer.action == action) return true;
  }
  return works_anywhere(action);
}

// Something that has happened to the game in hand, for a transcript, a sound or a host's page.
struct Event {
  enum class Kind : std::uint8_t {
    Began,    // A new game.
    Opened,   // One from a file, a link or the shelf.
    Moved,    // Redo included.
    Rewound,  // Moves were taken back.
    Ended     // By the move before.
  };

  Kind kind;
  std::string move{};
  Mark mark = Mark::X;
  bool by_computer = false;
};

}  // namespace ttt
