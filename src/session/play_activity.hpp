// Playing the current game. This activity is always at the bottom of the stack.
#pragma once

#include "session/hints.hpp"

namespace ttt {

class PlayActivity final : public Activity {
 public:
  explicit PlayActivity(SessionState& state) : Activity(state), hints_(state) {}

  void resume() override;
  [[nodiscard]] bool is_game() const override { return true; }
  [[nodiscard]] const Game& position() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override;
  void play(Move move) override;
  void finish(const Result& result) override;
  void fail(const std::string& cause) override;

 private:
  void swap_starter();
  void change_level(const std::string& name);

  Hints hints_;
  std::string failure_;  // Why the computer could not move, until it is asked again.
};

}  // namespace ttt
