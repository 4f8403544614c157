#include "session/game_list_activity.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/message.hpp"
#include "game/queries.hpp"
#include "session/confirm_activity.hpp"
#include "session/phrases.hpp"

namespace ttt {
namespace {

std::string match_state_text(const StoredMatch& stored, const Record& record) {
  const FriendMatch& match = stored.match;
  const Mark theirs = other(record.mark);
  const std::string name = seat_name(record, theirs);
  if (match.asking == theirs) return asking_text({name}, match.is_rematch_asked());
  if (match.outcome()) return ending_text(record);
  if (stored.is_gone) return tr("Its server no longer has it.");
  if (stored.resigns) return tr("Open it to send your resignation.");
  if (stored.unsent) return tr("Open it to send your move.");
  if (!match.names[theirs]) return tr("Nobody has joined yet.");
  if (match.turn() == record.mark) return turn_text({.is_you = true}, record.mark);
  return match.by_links ? tr("Send your link, or wait for the answer.") : tr("Waiting for a move.");
}

std::string state_text(const ShelfEntry& entry, const Record& record) {
  if (!entry.match.empty()) return match_state_text(read_stored_match(entry.match), record);
  return record.outcome() ? ending_text(record) : tr("Not finished.");
}

// Games from before dates were stored have none.
std::string when_text(std::int64_t played_at, const Clock& clock) {
  const std::int64_t offset = std::int64_t{clock.utc_offset_minutes} * 60'000;
  if (played_at < milliseconds_a_day) return {};
  const std::string date = date_text(played_at + offset);
  const std::string time = time_text(played_at + offset);
  return date == date_text(clock.now() + offset) ? tr("Today, {time}.", time)
                                                 : tr("{date}, {time}.", date, time);
}

ListItem item_for(const ShelfEntry& entry, const Record& record, const GameLibrary& games,
                  bool is_current) {
  const Scoreboard* board = games.shelf().find_scoreboard(entry.score_id);
  const Score score = games.shelf().score(entry.score_id);
  const std::string wins = cat(score.wins, '-', score.losses);
  const std::string detail =
      sentences({is_current ? tr("On the board now.") : "",
                 board != nullptr && board->is_guest() ? tr("Guest game.") : "",
                 trn("{count} move.", "{count} moves.", record.game.moves().size()),
                 state_text(entry, record),
                 score.ties > 0 ? trn("Score {score}, {count} tie.", "Score {score}, {count} ties.",
                                      wins, score.ties)
                                : tr("Score {score}.", wins),
                 when_text(entry.played_at, games.clock)});
  return {game_title(record), detail, view_of(record.game), false, is_current};
}

}  // namespace

void GameListActivity::resume() {
  const GameLibrary& games = state().games;
  std::vector<const ShelfEntry*> entries;
  for (const ShelfEntry& entry : games.shelf().games) entries.push_back(&entry);
  std::stable_partition(entries.begin(), entries.end(),
                        [](const ShelfEntry* entry) { return entry->waits_for_you; });
  if (first_ > 0 && first_ >= entries.size()) first_ -= page_size;
  has_more_ = first_ + page_size < entries.size();
  records_.clear();
  items_.clear();
  for (std::size_t i = first_; i < std::min(first_ + page_size, entries.size()); ++i) {
    try {
      Record record = games.shelf().record_of(*entries[i]);
      items_.push_back(item_for(*entries[i], record, games, record.id == shown_));
      records_.push_back(std::move(record));
    } catch (const Error&) {
      continue;  // Its text stays in the store, for a person or a later release to read.
    }
  }
}

const Game& GameListActivity::position() const { return state().game_activity().position(); }

void GameListActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::List;
  snapshot.title = tr("Your games");
  snapshot.status =
      items_.empty() ? tr("There are none yet.") : tr("Choose one, to play on or to review it.");
  snapshot.text = {{tr("Your latest {most} games are kept.", Shelf::capacity)}};
  snapshot.items = items_;
}

std::vector<Button> GameListActivity::buttons() const {
  return {Button{Action::Go, !items_.empty()}.at(Place::OwnControl, Rank::Rare),
          Button{Action::Delete, !items_.empty()}.at(Place::OwnControl),
          {Action::Back, first_ > 0, msgid("Newer")},
          {Action::Forward, has_more_, msgid("Older")},
          {Action::Leave, true, "", true}};
}

void GameListActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  if (request.action == Action::Back || request.action == Action::Forward) {
    first_ = request.action == Action::Back ? first_ - page_size : first_ + page_size;
    return resume();
  }
  const Record& record = records_[parse_number("go", request.argument, 1, records_.size()) - 1];
  if (request.action == Action::Delete) return ask_to_delete(record);
  take_up_(record.id);
}

void GameListActivity::ask_to_delete(const Record& record) {
  const bool is_with_friend = record.opponent.kind == Seat::Kind::Friend;
  if (is_with_friend && record.id == shown_) {
    throw IllegalMove(tr("Leave that game first, to delete it."));
  }
  const std::string question =
      sentences({tr("Delete this game ({game})?", game_title(record)),
                 record.outcome() ? tr("Its result stays in the score.") : ""});
  state().push(
      std::make_shared<ConfirmActivity>(state(), record.game, question, [this, id = record.id] {
        state().games.remove(id);
        if (id == shown_) {  // A review of it may lie beneath.
          const std::shared_ptr<Activity> list = state().top();
          state().uncover_game();
          state().push(list);
        }
        state().say(tr("The game is deleted."));
        resume();
      }));
}

}  // namespace ttt
