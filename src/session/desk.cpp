#include "session/desk.hpp"

#include <algorithm>

namespace ttt {

Record Activity::record() const { return desk().session().record(); }
void Activity::fail(const std::string& cause) { desk().say(cause, Tone::Bad); }

void Desk::push(std::shared_ptr<Activity> activity) {
  stack_.push_back(std::move(activity));
  keep_activities(stack_.size());
}

void Desk::pop() { keep_activities(std::max<std::size_t>(stack_.size() - 1, 1)); }
void Desk::return_to_game() { keep_activities(1); }

void Desk::keep_activities(std::size_t count) {
  stack_.resize(count);
  picked.reset();
  stop_thinking();
  top()->resume();
}

void Desk::think(Task task, int beats) { job_ = {++jobs_, std::move(task), beats}; }

void Desk::say(std::string text, Tone tone) {
  if (!text.empty()) ++remarks_;
  remark_ = {std::move(text), tone};
}

}  // namespace ttt
