// The moves that the coach's words rest on, shown on the board one by one.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class LineView final : public Activity {
 public:
  // `telling` is about `start`, and must have a beat.
  LineView(Desk& desk, Game start, Telling telling);

  [[nodiscard]] const Game& position() const override { return game_; }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool gives_way() const override { return true; }

 private:
  Game game_;
  std::vector<Beat> beats_;
  std::size_t index_ = 0;
};

}  // namespace ttt
