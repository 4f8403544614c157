#include "records/game_library.hpp"

#include <algorithm>
#include <utility>

#include "game/queries.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

bool same_contest(const Settings& a, const Settings& b) {
  return a.game == b.game && a.opponent.is_computer() == b.opponent.is_computer();
}

bool has_persons_move(const Record& record) { return record.can_undo() || record.can_redo(); }

// The score of a series without one of its games. Another program may have changed that game, so
// that its point is not in the total.
Score score_without(Score total, const Record& record) {
  const Score own = result_of(record);
  return {std::max(total.one - own.one, 0), std::max(total.two - own.two, 0),
          std::max(total.ties - own.ties, 0), record.score.losses_in_a_row};
}

}  // namespace

GameLibrary::GameLibrary(std::uint64_t seed, std::uint64_t unique)
    : chance_{seed, 0}, series_ids_(unique) {
  current_ = new_record({.first = First::You}, chance_);
  id_ = new_series();
}

void GameLibrary::play(Move move) {
  check_move_count(current_.game.moves().size() + 1);
  current_.play(move);
  announce_moves_from(current_.game.moves().size() - 1);
  keep();
}

void GameLibrary::undo() {
  current_.undo();
  events_.push_back({Event::Kind::Rewound});
  keep();
}

void GameLibrary::redo() {
  const std::size_t before = current_.game.moves().size();
  current_.redo();
  announce_moves_from(before);
  keep();
}

void GameLibrary::set_seats(const Seat& you, const Seat& opponent) {
  current_.set_seats(you, opponent);
  keep();
}

void GameLibrary::begin(const Settings& settings) {
  Record record = new_record(settings, {chance_.seed, chance_.round + 1});
  ++chance_.round;
  const bool goes_on = same_contest(record.settings, current_.settings);
  if (goes_on) record.score = total_score(current_);
  if (settings.opponent != current_.settings.opponent) record.score.losses_in_a_row = 0;
  make_current(std::move(record), goes_on ? next_in_series() : new_series(), Event::Kind::Began);
}

void GameLibrary::branch(std::size_t plies) {
  const Record& old = current_;
  Record record{old.settings, game_after(old.game, plies), old.mark, {}, total_score(old)};
  make_current(std::move(record), next_in_series(), Event::Kind::Rewound);
}

void GameLibrary::open(Record record, std::optional<std::uint64_t> seed) {
  check_move_count(record.game.moves().size() + record.undone.size());
  if (seed) chance_ = {*seed, 0};
  const bool is_new = record.game.moves().empty() && record.undone.empty();
  make_current(std::move(record), new_series(), is_new ? Event::Kind::Began : Event::Kind::Opened);
}

void GameLibrary::resume(Shelved game) {
  if (game.text == shelved_as_) return;
  // Only the latest game of a series knows the whole score.
  keep();
  for (const Shelved& other : shelf_.games()) {
    if (other.id.series != game.id.series) continue;
    game.record.score = score_without(total_score(other.record), game.record);
    break;
  }
  restore(std::move(game));
}

void GameLibrary::restore(Shelved game) {
  replace_bot(game.record);
  make_current(std::move(game.record), game.id, Event::Kind::Opened, std::move(game.text));
}

void GameLibrary::receive(GameId id, Record record) {
  make_current(std::move(record), id, Event::Kind::Opened);
  events_.pop_back();  // It has been on the board all along.
}

void GameLibrary::replace_bot(Record& record) const {
  const Seat& present = current_.settings.opponent;
  if (record.settings.opponent.kind != Seat::Kind::Bot) return;
  record.settings.opponent =
      present.is_computer() ? present : Seat{Seat::Kind::Level, present.level};
}

void GameLibrary::switch_to(const Settings& settings) {
  const bool stays = same_contest(settings, current_.settings);
  for (Shelved& game : shelf_.games()) {
    Settings& old = game.record.settings;
    if (!same_contest(old, settings)) continue;
    if (stays && (game.id.series != id_.series || !has_persons_move(game.record))) continue;
    const bool differs = old.first != settings.first || game.record.mark != settings.mark;
    if (stays && (differs || game.text == shelved_as_)) break;
    if (settings.opponent.is_computer()) old.opponent = settings.opponent;
    return resume(std::move(game));
  }
  begin(settings);
}

std::vector<Event> GameLibrary::take_events() { return std::exchange(events_, {}); }

void GameLibrary::make_current(Record record, GameId id, Event::Kind how, std::string text) {
  keep();  // Another program may have taken it off the shelf.
  current_ = std::move(record);
  id_ = id;
  shelved_as_ = std::move(text);
  events_.push_back({how});
  keep();
}

// An empty board is worth keeping only if no other game holds its score.
void GameLibrary::keep() {
  const Record& record = current_;
  const Score& score = record.score;
  const bool holds_score =
      score.one + score.two + score.ties > 0 && !shelf_.has_series(id_.series, shelved_as_);
  const bool worth_it = !record.game.moves().empty() || !record.undone.empty() || holds_score ||
                        !start_board(record.game).empty();
  std::string text = worth_it ? bookmark() : "";
  shelf_.replace(shelved_as_, text);
  shelved_as_ = std::move(text);
}

void GameLibrary::announce_moves_from(std::size_t ply) {
  const Game& game = current_.game;
  for (; ply < game.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? game.first() : other(game.first());
    events_.push_back(
        {Event::Kind::Moved, game.to_string(game.moves()[ply]), mark, !current_.is_person(mark)});
  }
  if (game.outcome()) events_.push_back({Event::Kind::Ended});
}

GameId GameLibrary::next_in_series() const {
  GameId id = id_;
  for (const Shelved& game : shelf_.games()) {
    if (game.id.series == id.series) id.number = std::max(id.number, game.id.number);
  }
  ++id.number;
  return id;
}

GameId GameLibrary::new_series() { return {series_ids_.next(), 1}; }

}  // namespace ttt
