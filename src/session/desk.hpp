// What the activities share: the games, the learner's progress, the one job, and the stack itself.
#pragma once

#include "session/activity.hpp"
#include "session/games.hpp"
#include "session/progress.hpp"

namespace ttt {

class Desk {
 public:
  Desk(std::uint64_t seed, std::uint64_t unique) : games(seed, unique), seeds_(seed, UINT64_MAX) {}

  Games games;
  Progress progress;
  std::optional<int> picked;
  std::string date;  // For the puzzle of the day, as in 2030-01-31, if the front end has a clock.

  std::uint64_t fresh_seed() { return seeds_.next(); }

  [[nodiscard]] const Session& session() const { return games.in_hand(); }

  // A copy, which keeps the activity alive while it closes itself.
  [[nodiscard]] std::shared_ptr<Activity> top() const { return stack_.back(); }
  [[nodiscard]] const std::vector<std::shared_ptr<Activity>>& stack() const { return stack_; }

  // Each of these cancels the job, and calls resume() on the new top.
  void push(std::shared_ptr<Activity> activity);
  void pop();
  void return_to_game();

  // Replaces the job. The result of the old one will be dropped.
  void think(Task task, int beats = 0);
  void stop_thinking() { job_.reset(); }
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
