#include "session/game_list_activity.hpp"

#include "base/dates.hpp"
#include "base/text.hpp"
#include "game/queries.hpp"
#include "session/confirm_activity.hpp"
#include "session/phrases.hpp"

namespace ttt {
namespace {

std::string match_state_text(const StoredMatch& stored, const Record& record) {
  const FriendMatch& match = stored.match;
  const Mark theirs = other(record.mark);
  const std::string name = seat_name(record, theirs);
  if (match.asking == theirs) {
    return cat(name, " asks for a ", match.outcome() ? "rematch." : "take-back.");
  }
  if (match.outcome()) return ending_text(record);
  if (stored.unsent) return "Open it to send your move.";
  if (!match.names[theirs]) return "Nobody has joined yet.";
  if (match.turn() == record.mark) return "Your move.";
  return match.by_links ? "Send your link, or wait for the answer." : "Waiting for a move.";
}

std::string state_text(const ShelfEntry& entry, const Record& record) {
  if (!entry.match.empty()) return match_state_text(read_stored_match(entry.match), record);
  return record.outcome() ? ending_text(record) : "Not finished.";
}

// Games from before dates were stored have none.
std::string played_text(std::int64_t played_at, const Clock& clock) {
  const std::int64_t offset = std::int64_t{clock.utc_offset_minutes} * 60'000;
  if (played_at < milliseconds_a_day) return {};
  const std::string date = date_text(played_at + offset);
  return cat(' ', date == date_text(clock.now() + offset) ? "Today" : date, ", ",
             time_text(played_at + offset), '.');
}

}  // namespace

void GameListActivity::resume() {
  const GameLibrary& games = state().games;
  const Shelf& shelf = games.shelf();
  records_.clear();
  items_.clear();
  for (const bool waiting : {true, false}) {
    for (const ShelfEntry& entry : shelf.games) {
      if (entry.waits_for_you != waiting) continue;
      try {
        Record record = shelf.record_of(entry);
        const Score score = shelf.score(entry.series);
        const bool is_current = entry.id == shown_;
        const std::string detail =
            cat(is_current ? "On the board now. " : "",
                counted(std::ssize(record.game.moves()), "move"), ". ", state_text(entry, record),
                " Score ", score.wins, '-', score.losses,
                score.ties > 0 ? ", " + counted(score.ties, "tie") : "", '.',
                played_text(entry.played_at, games.clock));
        items_.push_back({game_title(record), detail, view_of(record.game), false, is_current});
        records_.push_back(std::move(record));
      } catch (const Error&) {
        continue;  // Its text stays in the store, for a person or a later release to read.
      }
    }
  }
}

const Game& GameListActivity::position() const { return state().game_activity().position(); }

void GameListActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::List;
  snapshot.title = "Your games";
  snapshot.status = items_.empty() ? "" : "Choose one, to play on or to review it.";
  snapshot.text = {{cat(items_.empty() ? "There are none yet. " : "", "Up to ", Shelf::capacity,
                        " games are kept. Unfinished ones go last.")}};
  snapshot.items = items_;
}

std::vector<Button> GameListActivity::buttons() const {
  return {{Action::Go, !items_.empty()},
          {Action::Delete, !items_.empty()},
          {Action::Leave, true, "", true}};
}

void GameListActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  const Record& record =
      records_[parse_number("The list", request.argument, 1, records_.size()) - 1];
  if (request.action == Action::Delete) return ask_to_delete(record);
  take_up_(record.id);
}

void GameListActivity::ask_to_delete(const Record& record) {
  const bool is_with_friend = record.opponent.kind == Seat::Kind::Friend;
  if (is_with_friend && record.id == shown_) {
    throw IllegalMove("Leave that game first, to delete it.");
  }
  const std::string question = cat("Delete this game (", game_title(record), ")?",
                                   record.outcome() ? " Its result stays in the score." : "");
  state().push(
      std::make_shared<ConfirmActivity>(state(), record.game, question, [this, id = record.id] {
        state().games.remove(id);
        state().say("The game is deleted.");
        resume();
      }));
}

}  // namespace ttt
