// A question before something that cannot be undone.
#pragma once

#include "base/message.hpp"
#include "session/session_state.hpp"

namespace ttt {

class ConfirmActivity final : public Activity {
 public:
  // The board shows `game` meanwhile.
  ConfirmActivity(SessionState& state, Game game, std::string question,
                  std::function<void()> on_yes)
      : Activity(state),
        game_(std::move(game)),
        question_(std::move(question)),
        on_yes_(std::move(on_yes)) {}

  [[nodiscard]] const Game& position() const override { return game_; }

  void describe(Snapshot& snapshot) const override {
    snapshot.mode = Mode::Confirm;
    snapshot.status = question_;
    snapshot.standings.clear();
    snapshot.view.note.clear();
  }

  [[nodiscard]] std::vector<Button> buttons() const override {
    return {Button{Action::Next, true, msgid("Yes")}.at(Place::Left),
            Button{Action::Leave, true, msgid("No"), true}.at(Place::Right)};
  }

  void act(const Request& request) override {
    state().pop();
    if (request.action == Action::Next) on_yes_();
  }

  [[nodiscard]] bool is_dismissible() const override { return true; }

 private:
  Game game_;
  std::string question_;
  std::function<void()> on_yes_;
};

}  // namespace ttt
