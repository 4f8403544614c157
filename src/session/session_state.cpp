#include "session/session_state.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace ttt {

void Activity::fail(const std::string& cause) { state().say(cause, Tone::Bad); }

void SessionState::push(std::shared_ptr<Activity> activity) {
  stack_.push_back(std::move(activity));
  keep_activities(stack_.size());
}

void SessionState::pop() { keep_activities(std::max<std::size_t>(stack_.size() - 1, 1)); }
void SessionState::return_to_game() { keep_activities(1); }

void SessionState::show_game(const std::string& remark) {
  say(sentences({remark, games.is_guest() ? tr("Your own game and score are kept.") : ""}));
  return_to_game();
}

// A game with a friend lies directly on the current game.
Activity& SessionState::game_activity() const {
  return *stack_[stack_.size() > 1 && stack_[1]->is_game() ? 1 : 0];
}

void SessionState::uncover_game() { keep_activities(&game_activity() == stack_[0].get() ? 1 : 2); }

void SessionState::keep_activities(std::size_t count) {
  for (; stack_.size() > count; stack_.pop_back()) stack_.back()->leave();
  picked.reset();
  cancel_job();
  top()->resume();
}

void SessionState::start_job(Task task, double delay) { job_ = {++jobs_, std::move(task), delay}; }

void SessionState::say(std::string text, Tone tone) {
  if (!text.empty()) ++remarks_;
  remark_ = {std::move(text), tone};
}

}  // namespace ttt
