// A program that was made for people, as we can play it: start it, give it input, and look.
// A driver knows how to type or click, and no rule of the game.
#pragma once

#include <functional>
#include <memory>

#include "classroom/drivers/transcript.hpp"
#include "classroom/process/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

// One start of the program. Its functions throw PlayerError if they are cancelled.
class Run {
 public:
  virtual ~Run() = default;

  [[nodiscard]] virtual Output output() const = 0;

  // Types these lines, or clicks these things, for as long as the program waits.
  virtual void enter(const Lines& inputs, const Limits& limits) = 0;

  // For when the output is not what was expected. Returns whether anything was added to it.
  virtual bool wait_longer(const Limits& limits) = 0;

  // In a hurry, it does not wait for a page's pauses to end. A terminal keeps early input anyway.
  virtual void set_hurry(bool /*is_hurried*/) {}

  [[nodiscard]] virtual Lines inputs_for(int cell) const = 0;

  // The ways to play `cell` after a refusal, since programs ask again in several. Likeliest first.
  [[nodiscard]] virtual std::vector<Lines> ways_to_retry(int cell) const = 0;

  struct Restart {
    Lines inputs;
    bool is_offered = false;  // By the program, as a button or a choice. The others are guesses.
  };

  // After a game, the ways that may start another, likeliest first.
  [[nodiscard]] virtual std::vector<Restart> ways_to_restart() const = 0;

  // Enters one of those, and answers the questions that follow as before the first game.
  virtual void restart(const Lines& way, const Limits& limits) = 0;

  // All that was entered.
  [[nodiscard]] virtual const Lines& inputs() const = 0;

  // That, and what it showed last, on lines of their own, for the end of a message.
  [[nodiscard]] virtual std::string evidence() const = 0;
};

// What we said to a question before the game.
struct Answer {
  std::string question;
  std::string input;
  int priority = 0;       // See priority_of().
  bool is_guess = false;  // We chose among answers whose words we do not know.
  bool is_blind = false;  // The question offered none at all.
  bool names_computer = false;
};

inline Lines inputs_of(const std::vector<Answer>& answers) {
  Lines inputs;
  for (const Answer& answer : answers) inputs.push_back(answer.input);
  return inputs;
}

// One way through the program's menus.
struct GameMode : Seats {
  std::vector<Answer> answers;
  bool computer_starts = false;  // In the run that found this mode. It may toss a coin.
  std::string cells;             // The name of its CellForm; empty for a page.
  // Wrong inputs in place of a move to a cell. A page has none.
  using WrongInputs = std::function<std::vector<Lines>(int cell)>;
  WrongInputs out_of_range;
  WrongInputs junk;
  // Starts the program, and gives the answers. Any thread may call it.
  std::function<std::unique_ptr<Run>(const Limits&)> start;
  // For a question in mid-game, which `asked` ends with: has later runs give another answer to it.
  // Returns false if none is left to try.
  std::function<bool(const Output& asked)> try_next_answer = [](const Output&) { return false; };

  // Its computer's, as far as the answers' words tell.
  [[nodiscard]] int level() const {
    int level = unknown_priority;
    for (const Answer& answer : answers) {
      if (has_computer && is_level(answer.priority)) level = answer.priority;
    }
    return level;
  }
};

struct Menu {
  std::vector<GameMode> modes;
  std::string unread;          // Why a choice that seems to lead to a game could not be played.
  double slowest_answer = 0;   // In seconds.
  bool has_our_clock = false;  // So srand(time(NULL)) gives each run another seed.

  [[nodiscard]] bool has_computer() const {
    return std::any_of(modes.begin(), modes.end(),
                       [](const GameMode& mode) { return mode.has_computer; });
  }

  // A hang costs the whole limit, so that follows how long the program has been seen to think.
  [[nodiscard]] double seconds_for_an_input() const { return 2 + (4 * slowest_answer); }
};

// For the search through a program's menus.
struct MenuOptions {
  Lines answers{};      // The first ones, if the user has given them.
  std::string cells{};  // The name of a CellForm, likewise.
  Timeouts timeouts{};
  // Whether to try every combination of answers. Otherwise each answer is tried once.
  bool all_combinations = false;
};

// Unless the user has given a time, a search that has found no game gives up after this many
// seconds, and one input may take so many of them. Plain minimax in Python needs ten.
constexpr double seconds_to_find_a_game = 17;
constexpr double seconds_for_a_guess = 12;

}  // namespace ttt::classroom
