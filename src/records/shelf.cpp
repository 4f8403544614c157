#include "records/shelf.hpp"

#include <algorithm>
#include <set>

#include "base/marks.hpp"
#include "base/text.hpp"
#include "records/game_text.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

template <class Items, class Test>
auto* first_where(Items& items, const Test& test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

// Adds a game's result to a score, or with -1 takes it away.
void add_result(Score& score, ShelfEntry::State state, int count) {
  if (state == ShelfEntry::State::Won) score.wins = std::max(score.wins + count, 0);
  if (state == ShelfEntry::State::Lost) score.losses = std::max(score.losses + count, 0);
  if (state == ShelfEntry::State::Tied) score.ties = std::max(score.ties + count, 0);
}

ShelfEntry::State entry_state(const Record& record) {
  using enum ShelfEntry::State;
  const Score result = result_of(record);
  if (result.wins > 0) return Won;
  if (result.losses > 0) return Lost;
  if (result.ties > 0) return Tied;
  return Open;
}

}  // namespace

std::string_view ShelfEntry::value_of(std::string_view key) const {
  const std::size_t start = text.find(cat('\n', key, ": "));
  if (start == std::string::npos) return {};
  std::string_view rest = std::string_view(text).substr(start + key.size() + 3);
  return cut_line(rest);
}

ShelfEntry entry_of(const Record& record) {
  return {record.id, record.score_id, record.played_at, entry_state(record), write_record(record)};
}

Scoreboard own_scoreboard(const std::string& game, const Seat& opponent) {
  std::string pairing = cat(game, opponent.is_computer() ? " computer" : " people");
  return {hash_of_text(pairing), std::move(pairing)};
}

const ShelfEntry* Shelf::find(GameId id) const {
  return first_where(games, [id](const ShelfEntry& entry) { return entry.id == id; });
}

const ShelfEntry* Shelf::match_of(ScoreId id) const {
  return first_where(games, [id](const ShelfEntry& entry) {
    return entry.score_id == id && !entry.match.empty();
  });
}

const Scoreboard* Shelf::find_scoreboard(ScoreId id) const {
  return first_where(scoreboards, [id](const Scoreboard& each) { return each.id == id; });
}

Scoreboard* Shelf::find_scoreboard(ScoreId id) {
  return first_where(scoreboards, [id](const Scoreboard& each) { return each.id == id; });
}

std::optional<Mark> Shelf::seat_in(ScoreId id) const {
  const Scoreboard* board = find_scoreboard(id);
  if (board == nullptr || !board->is_with_friend()) return std::nullopt;
  return read_mark(split(board->pairing).back());
}

Record Shelf::record_of(const ShelfEntry& entry) const {
  Record record = read_saved_game(entry.text);
  record.id = entry.id;
  record.score_id = entry.score_id;
  record.played_at = entry.played_at;
  const Scoreboard* board = find_scoreboard(entry.score_id);
  if (board != nullptr && board->is_with_friend()) record.opponent.kind = Seat::Kind::Friend;
  return record;
}

Score Shelf::score(ScoreId id, Level level, GameId left_out) const {
  const Scoreboard* board = find_scoreboard(id);
  if (board == nullptr) return {};
  Score total = board->tally;
  const std::string wanted = to_string(level);
  for (auto entry = games.rbegin(); entry != games.rend(); ++entry) {
    if (!board->counts(*entry) || entry->id == left_out) continue;
    add_result(total, entry->state, 1);
    const auto is = [&](ShelfEntry::State state) {
      return entry->state == state && entry->value_of("level") == wanted;
    };
    total.losses_in_a_row = is(ShelfEntry::State::Lost) ? total.losses_in_a_row + 1 : 0;
    total.wins_in_a_row = is(ShelfEntry::State::Won) ? total.wins_in_a_row + 1 : 0;
  }
  return total;
}

void Shelf::touch(const Scoreboard& touched) {
  Scoreboard first = touched;
  if (const Scoreboard* known = find_scoreboard(touched.id)) {
    first.tally = touched.reset_at > known->reset_at ? Score() : known->tally;
    first.reset_at = std::max(touched.reset_at, known->reset_at);
    if (first.last_game == 0) first.last_game = known->last_game;
  }
  std::erase_if(scoreboards, [&](const Scoreboard& each) { return each.id == first.id; });
  scoreboards.insert(scoreboards.begin(), std::move(first));
}

void Shelf::put(ShelfEntry entry) {
  std::erase_if(games, [&](const ShelfEntry& each) { return each.id == entry.id; });
  const auto is_older = [&](const ShelfEntry& each) { return each.played_at <= entry.played_at; };
  const auto place = std::find_if(games.begin(), games.end(), is_older);
  games.insert(place, std::move(entry));
}

void Shelf::drop(GameId id) {
  const ShelfEntry* entry = find(id);
  if (entry == nullptr) return;
  if (Scoreboard* board = find_scoreboard(entry->score_id);
      board != nullptr && board->counts(*entry)) {
    add_result(board->tally, entry->state, 1);
    board->tally.losses_in_a_row = 0;
  }
  games.erase(games.begin() + (entry - games.data()));
}

void Shelf::take_from_tally(const ShelfEntry& entry) {
  Scoreboard* board = find_scoreboard(entry.score_id);
  if (board != nullptr && board->counts(entry)) add_result(board->tally, entry.state, -1);
}

void Shelf::set_score(ScoreId id, Score total) {
  Scoreboard* board = find_scoreboard(id);
  if (board == nullptr) return;
  for (const ShelfEntry& entry : games) {
    if (board->counts(entry)) add_result(total, entry.state, -1);
  }
  board->tally = total;
}

void Shelf::trim() {
  // The first is the one that is being played.
  for (std::size_t index = games.size(); games.size() > capacity && --index > 0;) {
    if (!games[index].waits_for_you) drop(games[index].id);
  }
  if (scoreboards.size() <= capacity) return;
  // Your own scores stay. The others outlive their games for a while.
  std::set<ScoreId> with_games;
  for (const ShelfEntry& entry : games) with_games.insert(entry.score_id);
  std::size_t without_games = 0;
  std::erase_if(scoreboards, [&](const Scoreboard& each) {
    return !each.is_own() && !with_games.contains(each.id) && ++without_games > capacity;
  });
}

}  // namespace ttt
