// Stepping through the pictures of a game's rules.
#pragma once

#include "base/message.hpp"
#include "coach/illustrations.hpp"
#include "session/session_state.hpp"

namespace ttt {

class RulesActivity final : public Activity {
 public:
  RulesActivity(SessionState& state, const std::string& game)
      : Activity(state), pictures_(illustrate_rules(game)) {}

  [[nodiscard]] const Game& position() const override { return pictures_[index_].game; }
  [[nodiscard]] bool is_dismissible() const override { return true; }

  void describe(Snapshot& snapshot) const override {
    snapshot.mode = Mode::Rules;
    snapshot.title = tr("Rules: {step} of {steps}", index_ + 1, pictures_.size());
    snapshot.status = pictures_[index_].caption;
    snapshot.annotations = pictures_[index_].annotations;
    snapshot.view.note.clear();
  }

  [[nodiscard]] std::vector<Button> buttons() const override {
    return step_buttons(index_ > 0, index_ + 1 < pictures_.size());
  }

  void act(const Request& request) override {
    if (request.action == Action::Leave) return state().pop();
    request.action == Action::Forward ? ++index_ : --index_;
  }

 private:
  std::vector<Illustration> pictures_;
  std::size_t index_ = 0;
};

}  // namespace ttt
