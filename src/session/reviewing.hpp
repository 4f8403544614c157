// Going through the game in hand with the coach, and trying a mistake again.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class Reviewing final : public Activity {
 public:
  // The game in hand must have a move.
  explicit Reviewing(Desk& desk);

  void resume() override;
  [[nodiscard]] const Game& position() const override { return shown_; }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override { return trying_; }
  void play(Move move) override;
  [[nodiscard]] bool gives_way() const override { return true; }
  void finish(const Result& result) override;

 private:
  [[nodiscard]] bool complete() const { return review_.moves.size() == game_.moves().size(); }
  [[nodiscard]] bool can_try_again() const;
  void show(std::size_t index, bool trying = false);

  Game game_;
  Game shown_;
  Review review_;
  std::size_t index_ = 0;
  Move attempt_;
  bool stepped_ = false;  // Once the person has, the review no longer jumps by itself.
  bool trying_ = false;
  bool revealed_ = false;
};

}  // namespace ttt
