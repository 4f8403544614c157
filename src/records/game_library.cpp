#include "records/game_library.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// An empty board is not worth a place on the shelf.
bool has_content(const Record& record) {
  return !record.game.moves().empty() || !record.undone.empty() || record.resigned ||
         !start_board(record.game).empty();
}

bool has_no_moves(const Record& record) {
  return record.game.moves().empty() && record.undone.empty();
}

}  // namespace

GameLibrary::GameLibrary(std::uint64_t seed, std::uint64_t unique)
    : shelf_(unique), chance_{seed, 0} {
  current_ = new_record(preferences_, chance_);
  current_.id = shelf_.new_id();
  current_.series = shelf_.new_id();
}

Score GameLibrary::score() const {
  return is_visiting() ? result_of(current_)
                       : shelf().score(current_.series, preferences_.opponent.level);
}

SavedGame GameLibrary::to_save() const {
  return {current_, preferences_.first,
          shelf().score(current_.series, current_.opponent.level, current_.id)};
}

void GameLibrary::play(Move move) {
  check_move_count(current_.game.moves().size() + 1);
  const bool by_person = current_.person_to_move();
  current_.play(move);
  announce_moves_from(current_.game.moves().size() - 1);
  if (by_person) adopt_visit();
  save();
}

void GameLibrary::undo() {
  adopt_visit();
  current_.undo();
  announce({Event::Kind::Rewound});
  save();
}

void GameLibrary::redo() {
  const std::size_t before = current_.game.moves().size();
  current_.redo();
  announce_moves_from(before);
  save();
}

void GameLibrary::prefer(const Settings& settings) {
  adopt_visit();
  const Settings before = preferences_;
  change_preferences(before, settings);
  const bool changes_seats = settings.you != before.you || settings.opponent != before.opponent;
  if (!changes_seats || current_.outcome() ||
      settings.opponent.is_computer() != current_.opponent.is_computer()) {
    return;
  }
  const std::string contest = contest_of(current_);
  current_.opponent = settings.opponent;
  if (!settings.opponent.is_computer()) current_.you = settings.you;
  if (contest_of(current_) != contest) current_.series = series_for(current_);
  save();
}

void GameLibrary::begin(const Settings& settings) {
  Record record = new_record(settings, {chance_.seed, chance_.round + 1});
  ++chance_.round;
  const Settings before = preferences_;
  const bool goes_on = !is_visiting() && contest_of(record) == contest_of(current_);
  record.series = goes_on ? current_.series : series_for(record);
  make_current(std::move(record), Event::Kind::Began);
  change_preferences(before, settings);
}

void GameLibrary::branch(std::size_t plies) {
  adopt_visit();
  Record record{
      game_after(current_.game, plies), {}, current_.you, current_.opponent, current_.mark};
  record.series = current_.series;
  make_current(std::move(record), Event::Kind::Rewound);
  save();
}

void GameLibrary::open(Record record, const Settings& settings, Score before,
                       std::optional<std::uint64_t> seed) {
  check_move_count(record.game.moves().size() + record.undone.size());
  if (seed) chance_ = {*seed, 0};
  record.series = shelf_.new_id();
  const Event::Kind how = has_no_moves(record) ? Event::Kind::Began : Event::Kind::Opened;
  make_current(std::move(record), how);
  set_preferences(settings);
  if (before.wins + before.losses + before.ties + before.losses_in_a_row > 0) {
    shelf_.touch({current_.series, contest_of(current_), before});
  }
  save();
}

void GameLibrary::visit(Record record, const Settings& settings, std::uint64_t seed) {
  Home home = home_.value_or(Home{current_, base_, preferences_});
  chance_ = {seed, 0};
  record.series = shelf_.new_id();
  const Event::Kind how = has_no_moves(record) ? Event::Kind::Began : Event::Kind::Opened;
  make_current(std::move(record), how);
  preferences_ = settings;
  home_ = std::move(home);
}

void GameLibrary::end_visit() {
  if (!home_) return;
  Home home = *home_;
  make_current(std::move(home.record), Event::Kind::Opened, std::move(home.base));
}

void GameLibrary::adopt_visit() {
  if (std::exchange(home_, std::nullopt)) save();
}

std::optional<GameId> GameLibrary::unfinished(const std::string& game) const {
  Settings settings = home_ ? home_->preferences : preferences_;
  settings.game = game;
  const std::string contest = contest_of(new_record(settings, {}));
  for (const ShelfEntry& entry : shelf().games) {
    const Series* series = shelf().find_series(entry.series);
    if (!entry.is_finished() && series != nullptr && series->contest == contest) return entry.id;
  }
  return std::nullopt;
}

void GameLibrary::resume(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry == nullptr) throw InvalidInput(tr("That game has been deleted meanwhile."));
  if (id == current_.id && base_ == *entry) return;
  Record record = shelf().record_of(*entry);
  replace_bot(record);
  make_current(std::move(record), Event::Kind::Opened, *entry);
}

void GameLibrary::remove(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry == nullptr) return;
  shelf_.change({*entry, {entry->series}, *entry, true});
  if (home_ && home_->record.id == id) end_visit();
  if (id == current_.id) begin(preferences_);
}

void GameLibrary::reset_score() {
  adopt_visit();
  if (current_.outcome()) begin(preferences_);
  current_.series = shelf_.new_id();
  shelf_.touch({current_.series, contest_of(current_)});
  save();
}

std::optional<StoredMatch> GameLibrary::find_match(std::string_view id) const {
  const ShelfEntry* entry = shelf().match_of(series_of_match(id));
  try {
    return entry != nullptr ? std::optional(read_stored_match(entry->match)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The link or the server will tell of it again.
  }
}

void GameLibrary::save_match(const StoredMatch& stored, const std::optional<StoredMatch>& base) {
  const Record record = stored.record();
  ShelfEntry entry = entry_of(record);
  entry.match = write_stored_match(stored);
  entry.revision = stored.match.revision;
  entry.waits_for_you = stored.waits_for_you();
  const ShelfEntry* known = shelf().find(entry.id);
  if (known != nullptr && known->match == entry.match) return;
  entry.played_at = known != nullptr && known->text == entry.text && !stored.unsent
                        ? known->played_at
                        : next_time();
  SharedShelf::Change change{std::move(entry), {record.series, contest_of(record)}};
  if (base) change.base = ShelfEntry{.match = write_stored_match(*base)};
  change.match_score = stored.score();
  shelf_.change(std::move(change));
}

std::string GameLibrary::bookmark() const {
  const Record& record = home_ ? home_->record : current_;
  return write_shelf({{entry_of(record)},
                      {{record.series, contest_of(record)}},
                      home_ ? home_->preferences : preferences_,
                      {}});
}

// The shelf has the last word on the game, since another tab may have gone on with it.
void GameLibrary::restore(std::string_view bookmark) {
  const Shelf marked = read_bookmark(bookmark);
  const ShelfEntry& entry = marked.games.front();
  const ShelfEntry* stored = shelf().find(entry.id);
  Record record = stored != nullptr ? shelf().record_of(*stored) : marked.record_of(entry);
  replace_bot(record);
  const bool was_stored = stored != nullptr || has_content(record);
  make_current(std::move(record), Event::Kind::Opened,
               was_stored ? std::optional(stored != nullptr ? *stored : entry) : std::nullopt);
  preferences_ = marked.preferences.value_or(preferences_);
  preferences_.game = current_.game.name();
  if (preferences_.opponent.kind == Seat::Kind::Bot) preferences_.opponent = {Seat::Kind::Level};
  // A bookmark of version 1 may be all that is left of a score.
  const Series& series = marked.series.front();
  const Score& tally = series.tally;
  if (tally.wins + tally.losses + tally.ties > 0 && shelf().find_series(series.id) == nullptr) {
    shelf_.touch(series);
  }
}

std::string GameLibrary::merge(std::string_view stored) {
  std::string text = shelf_.merge(stored);
  follow_new_id();
  return text;
}

std::vector<Event> GameLibrary::take_events() { return std::exchange(events_, {}); }

void GameLibrary::make_current(Record record, Event::Kind how, std::optional<ShelfEntry> base) {
  if (home_) preferences_ = std::exchange(home_, std::nullopt)->preferences;
  current_ = std::move(record);
  if (current_.id == 0) current_.id = shelf_.new_id();
  base_ = std::move(base);
  preferences_.game = current_.game.name();
  announce({how});
}

void GameLibrary::set_preferences(const Settings& settings) {
  preferences_ = settings;
  preferences_.game = current_.game.name();
  shelf_.set_preferences(preferences_);
}

// Only the difference is stored, since the rest may be a link's and not the player's own.
void GameLibrary::change_preferences(const Settings& before, const Settings& after) {
  Settings own = shelf().preferences.value_or(Settings{.first = First::You});
  if (after.you != before.you) own.you = after.you;
  if (after.second_name != before.second_name) set_by_name(own, "name2", after.second_name);
  if (after.opponent.kind != before.opponent.kind) {
    set_by_name(own, "players", players_text(after.opponent));
  }
  if (after.opponent.level != before.opponent.level) own.opponent.level = after.opponent.level;
  if (after.first != before.first) own.first = after.first;
  if (after.mark != before.mark) own.mark = after.mark;
  shelf_.set_preferences(own);
  preferences_ = after;
  preferences_.game = current_.game.name();
}

void GameLibrary::use_own_preferences() {
  if (preferences_.opponent.kind == Seat::Kind::Bot) return;  // A bot is never stored.
  preferences_ = shelf().preferences.value_or(preferences_);
  preferences_.game = current_.game.name();
}

void GameLibrary::save() {
  if (is_visiting() || (!base_ && !has_content(current_))) return;
  current_.played_at = next_time();
  ShelfEntry entry = entry_of(current_);
  shelf_.change({entry, {current_.series, contest_of(current_)}, base_});
  base_ = std::move(entry);
  follow_new_id();
}

void GameLibrary::follow_new_id() {
  const auto follow = [this](Record& record, std::optional<ShelfEntry>& base) {
    record.id = shelf_.our_version_of(record.id);
    if (base) base->id = record.id;
  };
  follow(current_, base_);
  if (home_) follow(home_->record, home_->base);
  shelf_.forget_new_ids();
}

// What is stored never starts a process, so a bot's seat goes to the preferred computer.
void GameLibrary::replace_bot(Record& record) const {
  const Seat& preferred = preferences_.opponent;
  if (record.opponent.kind != Seat::Kind::Bot) return;
  record.opponent = preferred.is_computer() ? preferred : Seat{Seat::Kind::Level, preferred.level};
}

void GameLibrary::announce_moves_from(std::size_t ply) {
  const Game& game = current_.game;
  for (; ply < game.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? game.first() : other(game.first());
    announce(
        {Event::Kind::Moved, game.to_string(game.moves()[ply]), mark, !current_.is_person(mark)});
  }
  if (game.outcome()) announce({Event::Kind::Ended});
}

// Later than all others even if the clock has been set back, since the shelf is sorted by it.
std::int64_t GameLibrary::next_time() const {
  return std::max(clock.now(), shelf().games.empty() ? 0 : shelf().games.front().played_at + 1);
}

SeriesId GameLibrary::series_for(const Record& record) {
  const Series* latest = shelf().latest_series(contest_of(record));
  return latest != nullptr ? latest->id : shelf_.new_id();
}

}  // namespace ttt
