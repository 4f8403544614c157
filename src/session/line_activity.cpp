#include "session/line_activity.hpp"

#include "base/message.hpp"
#include "session/session_state.hpp"

namespace ttt {

LineActivity::LineActivity(SessionState& state, Game start, Explanation explanation, Reader reader)
    : Activity(state),
      game_(std::move(start)),
      narration_(std::move(explanation.narration)),
      reader_(reader) {
  game_.play(narration_.front().move);
}

void LineActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Why;
  snapshot.title = tr("What happens: step {step} of {steps}", index_ + 1, narration_.size());
  snapshot.text = {{narration_[index_].sentence.text(reader_), Tone::Advice}};
  snapshot.annotations = narration_[index_].annotations;
}

std::vector<Button> LineActivity::buttons() const {
  return step_buttons(index_ > 0, index_ + 1 < narration_.size() && !game_.outcome());
}

void LineActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  if (request.action == Action::Forward) {
    game_.play(narration_[index_ + 1].move);
    ++index_;
  } else {
    game_.undo();
    --index_;
  }
}

}  // namespace ttt
