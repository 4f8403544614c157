// Working through a course. A wrong move is punished on the board, and then taken back.
#pragma once

#include "session/practice/course.hpp"

namespace ttt {

// Closes whatever else is going on. The current game stays as it is.
void practise(SessionState& state, std::unique_ptr<Course> course);

class PracticeActivity final : public Activity {
 public:
  PracticeActivity(SessionState& state, std::unique_ptr<Course> course);

  void resume() override;
  [[nodiscard]] const Game& position() const override { return shown_; }
  [[nodiscard]] std::string own_board() const override { return shown_.board(); }
  [[nodiscard]] bool is_puzzle() const override { return !course_->is_in_lesson_list(); }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::string own_link() const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  [[nodiscard]] bool wants_move() const override { return phase_ == Phase::Asking; }
  void play(Move move) override;
  bool keep_for_later(Move move) override;
  [[nodiscard]] std::string bookmark() const override;
  void finish(const Result& result) override;
  void fail(const std::string& cause) override;

 private:
  enum class Phase : std::uint8_t { Finding, Asking, Judging, Showing, Done, Over };

  void take_turn();
  void pose(const Exercise& exercise);
  void take_feedback(Feedback feedback);
  void show_next_move();
  void mark(bool is_right);
  void enter(Phase phase);
  void ask();
  [[nodiscard]] const NarratedMove* narrated_move() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::string last_move() const;
  [[nodiscard]] Paragraph verdict() const;
  [[nodiscard]] Mark learner() const { return posed_.game.to_move(); }

  std::unique_ptr<Course> course_;
  Course::Turn turn_;
  Phase phase_ = Phase::Finding;
  Exercise posed_;     // As it began,
  Exercise exercise_;  // and what is left of it.
  Game shown_;
  std::optional<Move> move_;  // The one that is being judged; none if the answer was asked for.
  std::optional<Move> typed_ahead_;
  Feedback feedback_;
  bool is_marked_ = false;
};

}  // namespace ttt
