// The moves that the coach's words rest on, shown on the board one by one.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class LineActivity final : public Activity {
 public:
  // `explanation` is about `start`, and must narrate a move.
  LineActivity(SessionState& state, Game start, Explanation explanation, Reader reader);

  [[nodiscard]] const Game& position() const override { return game_; }
  [[nodiscard]] std::string own_board() const override { return game_.board(); }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool is_dismissible() const override { return true; }

 private:
  Game game_;
  std::vector<NarratedMove> narration_;
  Reader reader_;
  std::size_t index_ = 0;
};

}  // namespace ttt
