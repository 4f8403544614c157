// What was entered into a program and what it showed, as plain data.
#pragma once

#include <cstdint>

#include "classroom/drivers/shown_board.hpp"
#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

// What a program has shown since an input.
struct Output {
  enum class State : std::uint8_t { Waiting, Ended, Crashed, Hung, Flooded };
  enum class Prompt : std::uint8_t { ForMove, Other, Unclear };

  std::vector<ShownBoard> boards{};  // In the order in which they were shown.
  Lines text{};                      // All the rest that can be read.
  State state = State::Waiting;
  Prompt prompt = Prompt::Unclear;
  std::string trouble{};  // Why it is not waiting, as in "crashed (signal 11)".
  std::string error{};    // What a crash said, or else its signal.
  std::string doubt{};    // Why a fault here may be ours, such as a library that we lack.

  // For a page: the text that still stands, its buttons, and what else it has shown, such as the
  // classes of its elements.
  Lines standing{};
  Lines controls{};
  Lines styles{};

  // For a person: a terminal's lines with the boards among them, and a PNG in base 64.
  Lines screen{};
  std::string picture{};

  [[nodiscard]] bool is_waiting() const { return state == State::Waiting; }
  [[nodiscard]] bool has_broken_down() const { return !is_waiting() && state != State::Ended; }
};

// Who plays, and with what.
struct Seats {
  bool is_clicked = false;
  bool has_computer = false;
  Mark our_mark = Mark::X;                        // Where we start, and no board makes it plain.
  std::array<std::string, 2> marks = {"X", "O"};  // What it shows for Mark::X and Mark::O.

  [[nodiscard]] const std::string& sign_of(Mark mark) const {
    return marks[static_cast<std::size_t>(mark)];
  }

  // For messages, where a mark that is a picture or a colour is X or O.
  [[nodiscard]] std::string name_of(Mark mark) const;
  [[nodiscard]] Lines cells_of(const ShownBoard& board) const;  // A free one is empty.
};

struct Step {
  enum class Kind : std::uint8_t { Move, WrongInput, Restart };

  Kind kind = Kind::Move;
  int cell = 0;  // Of a move, which may also come after the end.
  Output output{};
  Lines inputs{};          // Its own.
  std::size_t so_far = 0;  // How many of the transcript's inputs had been entered after it.
};

// What a run was to find out. A clean one has legal moves alone, and then one after the end.
enum class Purpose : std::uint8_t { Clean, TakenCell, OutOfRange, Junk, SecondGame, Haste };

// One run of a program.
struct Transcript {
  Purpose purpose = Purpose::Clean;
  Output opening{};
  std::vector<Step> steps{};
  Lines inputs{};           // With the answers to its menus and questions.
  std::size_t answers = 0;  // How many of them came before the opening.
  // Runs with one number differ only in how they go on after a wrong input, which is our guess.
  int trial = 0;
};

}  // namespace ttt::classroom
