// Tells in lines of text what has changed since it last spoke.
#pragma once

#include "terminal/dialogue/console.hpp"
#include "terminal/play/play_context.hpp"

namespace ttt {

class Narrator {
 public:
  Narrator(Console& console, const PlayContext& context)
      : console_(&console),
        invitation_(&context.invitation),
        can_colour_(context.can_colour),
        speak_(context.speak),
        numpad_(context.numpad) {}

  void tell(Controller& controller);

  // So that an answer is given again if it is asked for again.
  void forget_words() { words_.clear(); }

  // The board, or with `row` one row of it as a sentence.
  void show_board(const Snapshot& snapshot, std::string_view row = {});

  void show_help(const Snapshot& snapshot);

 private:
  void tell_event(const Snapshot& snapshot, const Event& event);
  void explain_signs(const Annotations& annotations);
  void introduce(const Snapshot& snapshot);
  void announce(const Snapshot& snapshot, bool is_new);
  std::string spoken_change(const Snapshot& snapshot, bool is_new_scene);
  [[nodiscard]] std::string board_text(const Snapshot& snapshot) const;
  [[nodiscard]] std::string notes_text(const Snapshot& snapshot) const;

  Console* console_;
  const Invitation* invitation_;
  bool can_colour_;
  bool speak_;
  bool numpad_;

  // What was last told.
  std::string game_name_;
  std::string title_;
  std::string board_;
  std::optional<View> spoken_view_;
  std::vector<std::string> told_moves_;  // Since then.
  std::string words_;
  std::string verdicts_;
  std::string with_friend_;
  std::uint32_t remark_number_ = 0;
  bool has_explained_signs_ = false;
};

}  // namespace ttt
