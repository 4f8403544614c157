#include "session/list_activity.hpp"

#include "base/text.hpp"
#include "session/session_state.hpp"

namespace ttt {

const Game& ListActivity::position() const { return state().current().game; }

void ListActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::List;
  snapshot.title = list_.title;
  snapshot.status = list_.status;
  snapshot.items = list_.items;
}

std::vector<Button> ListActivity::buttons() const {
  return {Button{Action::Go, !list_.items.empty()}.at(Place::OwnControl, Rank::Rare),
          {Action::Leave, true, "", true}};
}

void ListActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  list_.choose(parse_number("go", request.argument, 1, list_.items.size()) - 1);
}

}  // namespace ttt
