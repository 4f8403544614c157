// The line at the foot of the screen, where a letter may be a command's key or the start of a word.
//
// A typed word must never set off the keys that it is made of. So a key acts only after a short
// silence, and needs Enter if it is also a row, or if it could do harm on the way to another word.
// Should someone type more slowly still, the rest of the word joins the key that has acted.
#pragma once

#include "session/snapshot.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

// What a key stands for just now.
struct KeyBinding {
  Action action;
  bool needs_enter = false;
};

std::optional<KeyBinding> binding_of(std::string_view letter, const Snapshot& snapshot);

class InputLine {
 public:
  // A command by its key, or a whole line, or neither.
  struct Entered {
    std::optional<Request> request{};
    std::string line{};
  };

  // Takes a character, a backspace, Enter, or the passing of time.
  Entered take(const Keystroke& key, const Snapshot& snapshot);

  // The next line is the file for this command.
  void ask_for_file(Action action) { file_for_ = action; }

  // Another kind of key has come between, so what follows is not the rest of a word.
  void end_word() { acted_.reset(); }

  void clear() { *this = {}; }
  [[nodiscard]] bool is_empty() const { return line_.empty() && !file_for_; }
  [[nodiscard]] bool has_pending_key() const { return acts_at_.has_value(); }
  [[nodiscard]] std::string prompt(bool wants_move) const;

 private:
  Entered act_on_key(const Snapshot& snapshot);
  Entered enter(const Snapshot& snapshot);

  std::string line_;
  std::optional<double> acts_at_;  // When the line is one letter that acts by itself.
  std::optional<Action> file_for_;
  std::string acted_key_;        // The letter that has just acted,
  std::optional<Action> acted_;  // and what it did.
};

}  // namespace ttt
