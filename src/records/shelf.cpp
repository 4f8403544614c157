#include "records/shelf.hpp"

#include <algorithm>
#include <set>

#include "base/marks.hpp"
#include "base/text.hpp"
#include "records/game_text.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

constexpr std::string_view with_a_friend = "friend ";  // Your mark follows.

template <class Items, class Test>
auto* first_where(Items& items, const Test& test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

Series* series_in(std::vector<Series>& all, SeriesId id) {
  return first_where(all, [id](const Series& each) { return each.id == id; });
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
  return record.game.moves().size() + record.undone.size() > 2 ? Open : Begun;
}

// The order in which games make way. Choosing a game goes on with its latest unfinished one, so
// that one is worth keeping however short it is.
enum class Worth : std::uint8_t { BarelyBegun, Finished, LatestBegun, Unfinished, LiveMatch };

std::vector<Worth> worth_of(const std::vector<ShelfEntry>& games) {
  std::vector<Worth> all;
  std::set<std::string_view> seen;
  for (const ShelfEntry& entry : games) {
    if (entry.is_finished()) {
      all.push_back(entry.waits_for_you ? Worth::LiveMatch : Worth::Finished);
    } else if (!entry.match.empty()) {
      all.push_back(Worth::LiveMatch);
    } else {
      const bool is_latest = seen.insert(entry.value_of("game")).second;
      const Worth if_begun = is_latest ? Worth::LatestBegun : Worth::BarelyBegun;
      all.push_back(entry.state == ShelfEntry::State::Open ? Worth::Unfinished : if_begun);
    }
  }
  return all;
}

}  // namespace

std::string_view ShelfEntry::value_of(std::string_view key) const {
  const std::size_t start = text.find(cat('\n', key, ": "));
  if (start == std::string::npos) return {};
  std::string_view rest = std::string_view(text).substr(start + key.size() + 3);
  return cut_line(rest);
}

ShelfEntry entry_of(const Record& record) {
  return {record.id, record.series, record.played_at, entry_state(record), write_record(record)};
}

std::string contest_of(const Record& record) {
  if (record.opponent.kind == Seat::Kind::Friend) return cat(with_a_friend, record.mark);
  if (record.opponent.is_computer()) return record.game.name() + " computer";
  return cat(record.game.name(), " people #", escaped_name(record.you.name), '#',
             escaped_name(record.opponent.name), '#');
}

const ShelfEntry* Shelf::find(GameId id) const {
  return first_where(games, [id](const ShelfEntry& entry) { return entry.id == id; });
}

const ShelfEntry* Shelf::match_of(SeriesId id) const {
  return first_where(
      games, [id](const ShelfEntry& entry) { return entry.series == id && !entry.match.empty(); });
}

const Series* Shelf::find_series(SeriesId id) const {
  return first_where(series, [id](const Series& each) { return each.id == id; });
}

const Series* Shelf::latest_series(std::string_view contest) const {
  return first_where(series, [contest](const Series& each) { return each.contest == contest; });
}

std::optional<Mark> Shelf::seat_in(SeriesId id) const {
  const Series* own = find_series(id);
  if (own == nullptr || !own->contest.starts_with(with_a_friend)) return std::nullopt;
  return read_mark(own->contest.substr(with_a_friend.size()));
}

Record Shelf::record_of(const ShelfEntry& entry) const {
  Record record = read_saved_game(entry.text);
  record.id = entry.id;
  record.series = entry.series;
  record.played_at = entry.played_at;
  if (seat_in(entry.series)) record.opponent.kind = Seat::Kind::Friend;
  return record;
}

Score Shelf::score(SeriesId id, Level level, GameId left_out) const {
  const Series* own = find_series(id);
  Score total = own != nullptr ? own->tally : Score();
  for (auto entry = games.rbegin(); entry != games.rend(); ++entry) {
    if (entry->series != id || entry->id == left_out || !entry->is_finished()) continue;
    add_result(total, entry->state, 1);
    const auto is = [&](ShelfEntry::State state) {
      return entry->state == state && entry->value_of("level") == to_string(level);
    };
    total.losses_in_a_row = is(ShelfEntry::State::Lost) ? total.losses_in_a_row + 1 : 0;
    total.wins_in_a_row = is(ShelfEntry::State::Won) ? total.wins_in_a_row + 1 : 0;
  }
  return total;
}

void Shelf::touch(const Series& touched) {
  const Series* known = find_series(touched.id);
  Series first = known != nullptr ? *known : touched;
  std::erase_if(series, [&](const Series& each) { return each.id == first.id; });
  series.insert(series.begin(), std::move(first));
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
  if (Series* own = series_in(series, entry->series); own != nullptr && entry->is_finished()) {
    add_result(own->tally, entry->state, 1);
    own->tally.losses_in_a_row = 0;
  }
  games.erase(games.begin() + (entry - games.data()));
}

void Shelf::take_from_tally(const ShelfEntry& entry) {
  if (Series* own = series_in(series, entry.series)) add_result(own->tally, entry.state, -1);
}

void Shelf::set_score(SeriesId id, Score total) {
  for (const ShelfEntry& entry : games) {
    if (entry.series == id) add_result(total, entry.state, -1);
  }
  if (Series* own = series_in(series, id)) own->tally = total;
}

void Shelf::trim() {
  while (games.size() > capacity) {
    // The game that is being played always stays. If all the others are unfinished, it is one too
    // many, until it has been left for another and shown what it is worth.
    const std::vector<Worth> worth = worth_of(games);
    const auto least = std::min_element(worth.rbegin(), worth.rend() - 1);
    if (games.size() == capacity + 1 && *least > Worth::Finished) break;
    drop(games[worth.rend() - least - 1].id);
  }
  // A score outlives its games for a while.
  std::size_t without_games = 0;
  std::erase_if(series, [&](const Series& each) {
    const auto is_of_it = [&](const ShelfEntry& entry) { return entry.series == each.id; };
    return std::none_of(games.begin(), games.end(), is_of_it) && ++without_games > capacity;
  });
}

}  // namespace ttt
