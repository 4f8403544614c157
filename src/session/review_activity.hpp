// Going through a game with the coach, and trying a mistake again.
#pragma once

#include "session/activity.hpp"

namespace ttt {

class ReviewActivity final : public Activity {
 public:
  // The game must have a move. Somebody who has only watched it is never addressed.
  ReviewActivity(SessionState& state, Record record, bool has_played);

  void resume() override;
  [[nodiscard]] const Game& position() const override { return shown_; }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override { return stage_ == Stage::Trying; }
  void offer_move() override;
  void play(Move move) override;
  [[nodiscard]] bool is_dismissible() const override { return true; }
  void finish(const Result& result) override;

 private:
  // What is on the board: the move that was played, or the position before it.
  enum class Stage : std::uint8_t { Played, Trying, Answer };

  [[nodiscard]] const JudgedMove& current() const { return review_->moves[index_]; }
  [[nodiscard]] bool can_try_again() const;
  [[nodiscard]] const Explanation& explanation() const;
  [[nodiscard]] Reader reader() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] Paragraph verdict() const;
  [[nodiscard]] std::size_t next_moment() const;
  void show(std::size_t index, Stage stage = Stage::Played);
  void answer_try(const SecondTry& result);

  Record record_;
  Game game_;
  Game shown_;
  std::vector<RatedPosition> positions_;  // Those rated so far.
  std::optional<GameReview> review_;
  std::size_t index_;
  bool has_played_;
  Stage stage_ = Stage::Played;
  Move attempt_;
  Explanation refutation_;  // Of the last attempt.
  bool stepped_ = false;    // Once the person has, the review no longer jumps by itself.
};

}  // namespace ttt
