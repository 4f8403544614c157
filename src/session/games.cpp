#include "session/games.hpp"

#include <algorithm>
#include <utility>

#include "game/queries.hpp"
#include "session/saved_game.hpp"

namespace ttt {
namespace {

bool same_contest(const Settings& a, const Settings& b) {
  return a.game == b.game && a.opponent.is_computer() == b.opponent.is_computer();
}

bool has_persons_move(const Record& record) {
  const Session session(record);
  return session.can_undo() || session.can_redo();
}

// The score of a series without one of its games. Another program may have changed that game, so
// that its point is not in the total.
Score score_without(Score total, const Record& record) {
  const Score own = result_of(record);
  return {std::max(total.one - own.one, 0), std::max(total.two - own.two, 0),
          std::max(total.ties - own.ties, 0), record.score.losses_in_a_row};
}

}  // namespace

Games::Games(std::uint64_t seed, std::uint64_t unique) : chance_{seed, 0}, series_ids_(unique) {
  session_ = Session(new_record({.first = First::You}, chance_));
  place_ = new_series();
}

void Games::play(Move move) {
  check_move_count(session_.game().moves().size() + 1);
  session_.play(move);
  announce_moves_from(session_.game().moves().size() - 1);
  keep();
}

void Games::undo() {
  session_.undo();
  events_.push_back({Event::Kind::Rewound});
  keep();
}

void Games::redo() {
  const std::size_t before = session_.game().moves().size();
  session_.redo();
  announce_moves_from(before);
  keep();
}

void Games::set_seats(const Seat& you, const Seat& opponent) {
  session_.set_seats(you, opponent);
  keep();
}

void Games::begin(const Settings& settings) {
  Record record = new_record(settings, {chance_.seed, chance_.round + 1});
  ++chance_.round;
  const bool goes_on = same_contest(record.settings, session_.settings());
  if (goes_on) record.score = total_score(session_.record());
  if (settings.opponent != session_.settings().opponent) record.score.losses_in_a_row = 0;
  put_in_hand(std::move(record), goes_on ? next_in_series() : new_series(), Event::Kind::Began);
}

void Games::branch(std::size_t plies) {
  const Record& old = session_.record();
  Record record{old.settings, game_after(old.game, plies), old.mark, {}, total_score(old)};
  put_in_hand(std::move(record), next_in_series(), Event::Kind::Rewound);
}

void Games::open(Record record, std::optional<std::uint64_t> seed) {
  check_move_count(record.game.moves().size() + record.undone.size());
  if (seed) chance_ = {*seed, 0};
  const bool is_new = record.game.moves().empty() && record.undone.empty();
  put_in_hand(std::move(record), new_series(), is_new ? Event::Kind::Began : Event::Kind::Opened);
}

void Games::resume(Shelved game) {
  if (game.text == shelved_as_) return;
  // Only the latest game of a series knows the whole score.
  keep();
  for (const Shelved& other : shelf_.games()) {
    if (other.place.series != game.place.series) continue;
    game.record.score = score_without(total_score(other.record), game.record);
    break;
  }
  restore(std::move(game));
}

void Games::restore(Shelved game) {
  unseat_bot(game.record);
  put_in_hand(std::move(game.record), game.place, Event::Kind::Opened, std::move(game.text));
}

void Games::receive(Place place, Record record) {
  put_in_hand(std::move(record), place, Event::Kind::Opened);
  events_.pop_back();  // It has been on the board all along.
}

void Games::unseat_bot(Record& record) const {
  const Seat& present = session_.settings().opponent;
  if (record.settings.opponent.kind != Seat::Kind::Bot) return;
  record.settings.opponent =
      present.is_computer() ? present : Seat{Seat::Kind::Level, present.level};
}

void Games::switch_to(const Settings& settings) {
  const bool stays = same_contest(settings, session_.settings());
  for (Shelved& game : shelf_.games()) {
    Settings& old = game.record.settings;
    if (!same_contest(old, settings)) continue;
    if (stays && (game.place.series != place_.series || !has_persons_move(game.record))) continue;
    const bool differs = old.first != settings.first || game.record.mark != settings.mark;
    if (stays && (differs || game.text == shelved_as_)) break;
    if (settings.opponent.is_computer()) old.opponent = settings.opponent;
    return resume(std::move(game));
  }
  begin(settings);
}

std::vector<Event> Games::take_events() { return std::exchange(events_, {}); }

void Games::put_in_hand(Record record, Place place, Event::Kind how, std::string text) {
  keep();  // Another program may have taken it off the shelf.
  session_ = Session(std::move(record));
  place_ = place;
  shelved_as_ = std::move(text);
  events_.push_back({how});
  keep();
}

// An empty board is worth keeping only if no other game holds its score.
void Games::keep() {
  const Record& record = session_.record();
  const Score& score = record.score;
  const bool holds_score =
      score.one + score.two + score.ties > 0 && !shelf_.has_series(place_.series, shelved_as_);
  const bool worth_it = !record.game.moves().empty() || !record.undone.empty() || holds_score ||
                        !start_board(record.game).empty();
  std::string text = worth_it ? bookmark() : "";
  shelf_.replace(shelved_as_, text);
  shelved_as_ = std::move(text);
}

void Games::announce_moves_from(std::size_t ply) {
  const Game& game = session_.game();
  for (; ply < game.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? game.first() : other(game.first());
    events_.push_back(
        {Event::Kind::Moved, game.to_string(game.moves()[ply]), mark, !session_.is_person(mark)});
  }
  if (game.outcome()) events_.push_back({Event::Kind::Ended});
}

Place Games::next_in_series() const {
  Place place = place_;
  for (const Shelved& game : shelf_.games()) {
    if (game.place.series == place.series) place.number = std::max(place.number, game.place.number);
  }
  ++place.number;
  return place;
}

Place Games::new_series() { return {series_ids_.next(), 1}; }

}  // namespace ttt
