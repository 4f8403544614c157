#include "session/choosing.hpp"

#include "base/text.hpp"
#include "session/desk.hpp"
#include "session/phrases.hpp"

namespace ttt {

const Game& Choosing::position() const { return desk().session().game(); }

void Choosing::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::List;
  snapshot.title = list_.title;
  snapshot.status = list_.status;
  snapshot.entries = list_.entries;
}

std::vector<Offer> Choosing::offers() const {
  return {{Action::Go, !list_.entries.empty()}, {Action::Leave, true, "", true}};
}

void Choosing::act(const Request& request) {
  if (request.action == Action::Leave) return desk().pop();
  list_.choose(parse_number("The list", request.argument, 1, list_.entries.size()) - 1);
}

Choosing::List shelf_list(Desk& desk) {
  const std::vector<Shelved> games = desk.games.shelf().games();
  Choosing::List list{"Your games",
                      games.empty() ? "There are none yet. Every game that you play is kept here."
                                    : "Choose one, to play on or to review it.",
                      {},
                      [&desk, games, in_hand = desk.games.bookmark()](std::size_t index) {
                        // The game in hand may have changed its level since, so the list's copy
                        // will not do.
                        if (games[index].text != in_hand) desk.games.resume(games[index]);
                        desk.return_to_game();
                      }};
  for (const Shelved& game : games) {
    const Record& record = game.record;
    list.entries.push_back({game_title(record), game_state_text(record), record.game});
  }
  return list;
}

}  // namespace ttt
