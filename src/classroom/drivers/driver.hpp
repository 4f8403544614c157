// A program that was made for people, as we can play it: start it, give it input, and look.
// A driver knows how to type or click, and no rule of the game.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "classroom/drivers/grid.hpp"
#include "classroom/drivers/words.hpp"
#include "classroom/process/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

// What a program has shown since an input.
struct View {
  enum class State : std::uint8_t { Waiting, Ended, Crashed, Hung, Flooded };
  enum class Prompt : std::uint8_t { ForMove, Other, Unclear };

  std::vector<Grid> boards;  // In the order in which they were shown.
  Lines text;                // All the rest that can be read.
  Lines styles;              // What else a page shows, such as the classes of its elements.
  State state = State::Waiting;
  Prompt prompt = Prompt::Unclear;
  std::string trouble;  // Why it is not waiting, as in "crashed (signal 11)".

  [[nodiscard]] bool is_page() const { return !styles.empty(); }
  [[nodiscard]] bool is_waiting() const { return state == State::Waiting; }
  [[nodiscard]] bool has_broken_down() const { return !is_waiting() && state != State::Ended; }
};

// One start of the program. Its functions throw PlayerError if they are cancelled.
class Run {
 public:
  virtual ~Run() = default;

  [[nodiscard]] virtual View view() const = 0;

  // Types these lines, or clicks these things, for as long as the program waits.
  virtual void enter(const Lines& inputs, const Limits& limits) = 0;

  // For when the view is not what was expected. Returns whether anything was added to it.
  virtual bool wait_longer(const Limits& limits) = 0;

  [[nodiscard]] virtual Lines inputs_for(int cell) const = 0;

  // The ways to play `cell` after a refusal, since programs ask again in several. Likeliest first.
  [[nodiscard]] virtual std::vector<Lines> ways_to_retry(int cell) const = 0;

  // After a game, the inputs that may start another, likeliest first.
  [[nodiscard]] virtual std::vector<Lines> ways_to_restart() const = 0;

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
  int appeal = 0;         // See appeal_of().
  bool is_guess = false;  // We chose among answers whose words we do not know.
  bool names_computer = false;
};

inline Lines inputs_of(const std::vector<Answer>& answers) {
  Lines inputs;
  for (const Answer& answer : answers) inputs.push_back(answer.input);
  return inputs;
}

// One way through the program's menus.
struct Mode {
  std::vector<Answer> answers;
  bool has_computer = false;
  bool computer_starts = false;  // In the run that found this mode. It may toss a coin.
  Mark our_mark = Mark::X;       // Where we start, and no board makes it plain.
  std::array<std::string, 2> marks = {"X", "O"};  // What it shows for Mark::X and Mark::O.
  std::string cells;                              // The name of its CellForm; empty for a page.
  // Wrong inputs in place of a move to a cell. A page has none.
  using WrongInputs = std::function<std::vector<Lines>(int cell)>;
  WrongInputs out_of_range;
  WrongInputs junk;
  // Starts the program, and gives the answers. Any thread may call it.
  std::function<std::unique_ptr<Run>(const Limits&)> start;
  // Why the faults that its runs have shown so far may be ours. Mostly empty.
  std::function<std::string()> doubt = [] { return std::string(); };

  // Its computer's, as far as the answers' words tell.
  [[nodiscard]] int level() const {
    int level = unknown_appeal;
    for (const Answer& answer : answers) {
      if (has_computer && is_level(answer.appeal)) level = answer.appeal;
    }
    return level;
  }
};

struct Menu {
  std::vector<Mode> modes;
  std::string unread;          // Why a choice that seems to lead to a game could not be played.
  double slowest_answer = 0;   // In seconds.
  bool has_our_clock = false;  // Its time differs in every run, however quickly they follow.

  [[nodiscard]] bool has_computer() const {
    return std::any_of(modes.begin(), modes.end(),
                       [](const Mode& mode) { return mode.has_computer; });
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
