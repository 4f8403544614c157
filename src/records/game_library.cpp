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

// The record with these people's names, and this computer unless it is over.
void seat(Record& record, const Settings& settings) {
  if (record.opponent.kind == Seat::Kind::Person) record.you = settings.you;
  if (record.opponent.kind == Seat::Kind::Person || !record.outcome()) {
    record.opponent = settings.opponent;
  }
}

}  // namespace

GameLibrary::GameLibrary(std::uint64_t seed, std::uint64_t unique) : shelf_(unique) {
  begin_own(own_settings(), seed);
  own_.reset();
  events_.clear();
}

Settings GameLibrary::own_settings() const {
  return own_.value_or(
      shelf().preferences.value_or(Settings{.first = First::You, .other_first = First::Turns}));
}

Score GameLibrary::score() const {
  return is_visiting_ ? result_of(current_)
                      : shelf().score(current_.score_id, settings_.opponent.level);
}

SavedGame GameLibrary::to_save() const {
  return {current_, settings_.first == First::Turns ? next_starter() : settings_.first,
          shelf().score(current_.score_id, current_.opponent.level, current_.id)};
}

void GameLibrary::play(Move move) {
  check_move_count(current_.game.moves().size() + 1);
  const bool by_person = current_.person_to_move();
  current_.play(move);
  announce_moves_from(current_.game.moves().size() - 1);
  if (by_person) keep();
  save();
}

void GameLibrary::undo() {
  current_.undo();
  announce({Event::Kind::Rewound});
  keep();
  save();
}

void GameLibrary::redo() {
  const std::size_t before = current_.game.moves().size();
  current_.redo();
  announce_moves_from(before);
  save();
}

void GameLibrary::change(const Settings& settings) {
  const Record before = current_;
  const bool was_visiting = is_visiting_;
  settings_ = settings;
  if (!current_.is_final()) seat(current_, settings);
  keep();
  remember();
  if (was_visiting || current_.you != before.you || current_.opponent != before.opponent) save();
}

void GameLibrary::begin(const Settings& settings) {
  if (!has_guests_players()) return begin_own(settings);
  const bool is_same = settings.opponent.is_computer() == current_.opponent.is_computer();
  begin_on(is_same ? scoreboard_ : Scoreboard{shelf_.new_id(), scoreboard_.pairing}, settings,
           {chance_.seed, chance_.round + 1});
}

void GameLibrary::begin_own(const Settings& settings, std::optional<std::uint64_t> seed) {
  begin_on(own_scoreboard(settings.game, settings.opponent), settings,
           seed ? Chance{*seed, 0} : Chance{chance_.seed, chance_.round + 1});
}

void GameLibrary::begin_on(const Scoreboard& board, const Settings& settings, Chance chance) {
  Settings now = settings;
  if (settings.first == First::Turns) {
    now.first = board.id == scoreboard_.id ? next_starter() : First::You;
    now.mark = settings.mark.value_or(Mark::X);
  }
  make_current(new_record(now, chance), board, settings, Event::Kind::Began);
  chance_ = chance;
  remember();
}

// A game without a move has used up nobody's turn.
First GameLibrary::next_starter() const {
  const bool you_started = current_.is_yours(current_.game.first());
  return you_started == has_no_moves(current_) ? First::You : First::Computer;
}

const ShelfEntry* GameLibrary::last_game_with(const Settings& settings) const {
  const Scoreboard* board =
      shelf().find_scoreboard(own_scoreboard(settings.game, settings.opponent).id);
  return board != nullptr ? shelf().find(board->last_game) : nullptr;
}

bool GameLibrary::switch_to(const Settings& settings) {
  const ShelfEntry* last = last_game_with(settings);
  try {
    if (last != nullptr && !last->is_finished()) {
      resume(last->id);
      change(settings);
      return true;
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is damaged, and stays in the store.
  }
  begin_own(settings);
  return false;
}

void GameLibrary::go_home() {
  const Settings own = own_settings();
  const ShelfEntry* last = last_game_with(own);
  try {
    if (last != nullptr && last->is_finished()) return resume(last->id);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): likewise.
  }
  switch_to(own);
}

void GameLibrary::branch(std::size_t plies) {
  const bool was_visiting = is_visiting_;
  keep();
  if (was_visiting) save();
  make_current(
      {game_after(current_.game, plies), {}, current_.you, current_.opponent, current_.mark},
      scoreboard_, settings_, Event::Kind::Rewound);
  save();
}

void GameLibrary::receive(Guest guest) {
  Record& record = guest.record;
  check_move_count(record.game.moves().size() + record.undone.size());
  if (guest.seed) chance_ = {*guest.seed, 0};
  Scoreboard board{shelf_.new_id(),
                   std::string(guest.has_players ? Scoreboard::guest : Scoreboard::position)};
  if (guest.is_own || shelf().is_blank()) {
    board = own_scoreboard(record.game.name(), record.opponent);
  }
  board.tally = guest.score;
  const Event::Kind how = has_no_moves(record) ? Event::Kind::Began : Event::Kind::Opened;
  make_current(std::move(record), std::move(board), std::move(guest.settings), how);
}

void GameLibrary::open(Guest guest) {
  const Score score = guest.score;
  receive(std::move(guest));
  if (score.wins + score.losses + score.ties + score.losses_in_a_row > 0) shelf_.touch(scoreboard_);
  remember();
  save();
}

void GameLibrary::visit(Guest guest) {
  receive(std::move(guest));
  is_visiting_ = true;
}

// Ends a visit, so that the game can be stored.
void GameLibrary::keep() {
  if (std::exchange(is_visiting_, false)) remember();
}

Scoreboard GameLibrary::scoreboard_of(const Record& record) const {
  const Scoreboard* known = shelf().find_scoreboard(record.score_id);
  return known != nullptr ? *known : Scoreboard{record.score_id, std::string(Scoreboard::guest)};
}

Settings GameLibrary::settings_for(const Record& record) const {
  Settings settings = own_settings();
  if (record.opponent.kind == Seat::Kind::Friend) return settings;
  set_by_name(settings, "players", players_text(record.opponent));
  if (record.opponent.is_computer()) {
    settings.opponent = record.opponent;
  } else if (!record.outcome() || !scoreboard_of(record).is_own()) {
    // Looking at a finished game of your own does not bring back old names.
    settings.you = record.you;
    set_by_name(settings, "name2", record.opponent.name);
  }
  return settings;
}

void GameLibrary::resume(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry == nullptr) throw InvalidInput(tr("That game has been deleted meanwhile."));
  if (id == current_.id && base_ == *entry) return;
  Record record = shelf().record_of(*entry);
  replace_bot(record);
  make_current(record, scoreboard_of(record), settings_for(record), Event::Kind::Opened, *entry);
  remember();
}

void GameLibrary::remove(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry == nullptr) return;
  shelf_.change({*entry, scoreboard_of({.score_id = entry->score_id}), *entry, true});
  if (id == current_.id) begin(settings_);
}

void GameLibrary::reset_score() {
  if (current_.outcome()) begin(settings_);
  keep();
  scoreboard_.tally = {};
  scoreboard_.reset_at = next_time();
  shelf_.touch(scoreboard_);
}

std::optional<StoredMatch> GameLibrary::find_match(std::string_view id) const {
  const ShelfEntry* entry = shelf().match_of(score_id_of_match(id));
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
  const std::string seat = stored.is_claimed ? cat(' ', record.mark) : "";
  SharedShelf::Change change{std::move(entry),
                             {record.score_id, cat(Scoreboard::with_friend, seat)}};
  if (base) change.base = ShelfEntry{.match = write_stored_match(*base)};
  change.match_score = stored.score();
  shelf_.change(std::move(change));
}

std::string GameLibrary::bookmark() const {
  const Scoreboard board{scoreboard_.id, scoreboard_.pairing};
  return is_visiting_ ? "" : write_shelf({{entry_of(current_)}, {board}, settings_, {}});
}

// The shelf has the last word on the game, since another tab may have gone on with it.
void GameLibrary::restore(std::string_view bookmark) {
  const Shelf marked = read_bookmark(bookmark);
  const ShelfEntry& entry = marked.games.front();
  const ShelfEntry* stored = shelf().find(entry.id);
  Record record = stored != nullptr ? shelf().record_of(*stored) : marked.record_of(entry);
  replace_bot(record);
  const Scoreboard* known = shelf().find_scoreboard(record.score_id);
  const Scoreboard board = known != nullptr ? *known : marked.scoreboards.front();
  const Settings own = own_settings();
  own_ = marked.preferences.value_or(own);
  const Settings settings = settings_for(record);
  if (board.is_guest()) own_ = own;
  const bool was_stored = stored != nullptr || has_content(record);
  make_current(std::move(record), board, settings, Event::Kind::Opened,
               was_stored ? std::optional(stored != nullptr ? *stored : entry) : std::nullopt);
  // A bookmark of version 1 may be all that is left of a score.
  if (known == nullptr && board.tally.wins + board.tally.losses + board.tally.ties > 0) {
    shelf_.touch(scoreboard_);
  }
}

std::string GameLibrary::merge(std::string_view stored) {
  std::string text = shelf_.merge(stored);
  follow_new_id();
  return text;
}

void GameLibrary::absorb(std::string_view other) {
  const Shelf theirs = read_shelf(other);
  if (shelf().games.empty() && theirs.preferences) {
    own_ = theirs.preferences;
    shelf_.set_preferences(*own_);
  }
  shelf_.absorb(theirs);
}

std::vector<Event> GameLibrary::take_events() { return std::exchange(events_, {}); }

void GameLibrary::make_current(Record record, Scoreboard board, Settings settings, Event::Kind how,
                               std::optional<ShelfEntry> base) {
  current_ = std::move(record);
  if (current_.id == 0) current_.id = shelf_.new_id();
  current_.score_id = board.id;
  base_ = std::move(base);
  scoreboard_ = std::move(board);
  scoreboard_.last_game = current_.id;
  settings_ = std::move(settings);
  settings_.game = current_.game.name();
  is_visiting_ = false;
  announce({how});
}

// Stores what of the board is yours: the settings, and which game you are at.
void GameLibrary::remember() {
  if (is_guest()) return;
  const Settings before = own_settings();
  own_ = settings_;
  if (!scoreboard_.is_own()) own_->game = before.game;
  if (own_ != before) shelf_.set_preferences(*own_);
  const Scoreboard* known = shelf().find_scoreboard(scoreboard_.id);
  if (scoreboard_.is_own() && known != nullptr && known->last_game != current_.id) {
    shelf_.touch(scoreboard_);
  }
}

void GameLibrary::save() {
  if (is_visiting_ || (!base_ && !has_content(current_))) return;
  // A finished game that only gets other names stays on its side of a reset.
  const bool has_same_end = base_ && base_->is_finished() && current_.outcome();
  if (!has_same_end) current_.played_at = next_time();
  ShelfEntry entry = entry_of(current_);
  if (entry == base_) return;
  shelf_.change({entry, scoreboard_, base_});
  base_ = std::move(entry);
  follow_new_id();
}

void GameLibrary::follow_new_id() {
  const GameId id = shelf_.our_version_of(current_.id);
  shelf_.forget_new_ids();
  if (id == current_.id) return;
  scoreboard_.last_game = current_.id = id;
  if (base_) base_->id = id;
  shelf_.touch(scoreboard_);
}

// What is stored never starts a process, so a bot's seat goes to the present computer.
void GameLibrary::replace_bot(Record& record) const {
  const Seat& present = settings_.opponent;
  if (record.opponent.kind != Seat::Kind::Bot) return;
  record.opponent = present.is_computer() ? present : Seat{Seat::Kind::Level, present.level};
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
  const Scoreboard* board = shelf().find_scoreboard(scoreboard_.id);
  const std::int64_t latest = shelf().games.empty() ? 0 : shelf().games.front().played_at;
  return std::max(clock.now(), std::max(latest, board != nullptr ? board->reset_at : 0) + 1);
}

}  // namespace ttt
