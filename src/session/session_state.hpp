// What the activities share: the games, the learner's progress, the one job, and the stack itself.
#pragma once

#include "records/game_library.hpp"
#include "records/progress.hpp"
#include "session/activity.hpp"

namespace ttt {

class SessionState {
 public:
  SessionState(std::uint64_t seed, std::uint64_t unique)
      : games(seed, unique), seeds_(seed, UINT64_MAX) {}

  GameLibrary games;
  Progress progress;
  std::optional<int> picked;

  std::uint64_t fresh_seed() { return seeds_.next(); }

  [[nodiscard]] const Record& current() const { return games.current(); }

  // A copy, which keeps the activity alive while it closes itself.
  [[nodiscard]] std::shared_ptr<Activity> top() const { return stack_.back(); }
  [[nodiscard]] const std::vector<std::shared_ptr<Activity>>& stack() const { return stack_; }

  // The game with a friend if there is one, and else the current game.
  [[nodiscard]] Activity& game_activity() const;

  // Each of these cancels the job, and calls resume() on the new top.
  void push(std::shared_ptr<Activity> activity);
  void pop();
  void uncover_game();  // Back to the game with a friend, if there is one, or else the current one.
  void return_to_game();  // Back to the current game. A game with a friend is left, and says so.

  // The same, for a game that has just been put on the board. It says if that is a guest.
  void show_game(const std::string& remark = {});

  // Replaces the job. The result of the old one will be dropped.
  void start_job(Task task, double delay = 0);
  void cancel_job() { job_.reset(); }
  [[nodiscard]] const std::optional<Job>& job() const { return job_; }

  void say(std::string text, Tone tone = Tone::Plain);
  [[nodiscard]] const Paragraph& remark() const { return remark_; }
  [[nodiscard]] std::uint32_t remarks() const { return remarks_; }

 private:
  void keep_activities(std::size_t count);

  std::vector<std::shared_ptr<Activity>> stack_;
  Random seeds_;
  std::optional<Job> job_;
  std::uint32_t jobs_ = 0;
  Paragraph remark_;
  std::uint32_t remarks_ = 0;
};

}  // namespace ttt
