#include "session/list_activity.hpp"

#include "base/text.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"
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
  return {{Action::Go, !list_.items.empty()}, {Action::Leave, true, "", true}};
}

void ListActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  list_.choose(parse_number(list_.title, request.argument, 1, list_.items.size()) - 1);
}

ListActivity::List shelf_list(SessionState& state) {
  const std::vector<Shelved> games = state.games.shelf().games();
  ListActivity::List list{"Your games",
                          games.empty()
                              ? "There are none yet. Every game that you play is kept here."
                              : "Choose one, to play on or to review it.",
                          {},
                          [&state, games, current = state.games.bookmark()](std::size_t index) {
                            // The current game may have changed its level since, so the list's copy
                            // will not do.
                            if (games[index].text != current) state.games.resume(games[index]);
                            state.return_to_game();
                          }};
  for (const Shelved& game : games) {
    const Record& record = game.record;
    list.items.push_back({game_title(record), game_state_text(record), view_of(record.game)});
  }
  return list;
}

}  // namespace ttt
