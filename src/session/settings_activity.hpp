// Choosing who plays, and how.
#pragma once

#include "base/link_fields.hpp"
#include "session/activity.hpp"

namespace ttt {

// Changes some of set_by_name()'s settings, but not the game. A finished game makes way for the
// next. Returns whether another game has begun.
bool change_settings(SessionState& state, const LinkFields& changes);

class SettingsActivity final : public Activity {
 public:
  using Activity::Activity;

  [[nodiscard]] const Game& position() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool is_dismissible() const override { return true; }

 private:
  [[nodiscard]] std::vector<Field> fields_that_apply() const;
};

}  // namespace ttt
