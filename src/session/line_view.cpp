#include "session/line_view.hpp"

#include "base/text.hpp"
#include "session/desk.hpp"

namespace ttt {

LineView::LineView(Desk& desk, Game start, Telling telling)
    : Activity(desk), game_(std::move(start)), beats_(std::move(telling.beats)) {
  game_.play(beats_.front().move);
}

void LineView::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Why;
  snapshot.title = cat("What happens: step ", index_ + 1, " of ", beats_.size());
  snapshot.text = {{beats_[index_].text, Tone::Advice}};
  snapshot.sketch = beats_[index_].sketch;
}

std::vector<Offer> LineView::offers() const {
  const bool goes_on = index_ + 1 < beats_.size() && !game_.outcome();
  return {{Action::Back, index_ > 0},
          {Action::Forward, goes_on, "", goes_on},
          {Action::Leave, true, "", !goes_on}};
}

void LineView::act(const Request& request) {
  if (request.action == Action::Leave) return desk().pop();
  if (request.action == Action::Forward) {
    game_.play(beats_[index_ + 1].move);
    ++index_;
  } else {
    game_.undo();
    --index_;
  }
}

}  // namespace ttt
