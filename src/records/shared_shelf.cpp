#include "records/shared_shelf.hpp"

#include <algorithm>
#include <utility>

#include "base/link_fields.hpp"

namespace ttt {

namespace {

ShelfEntry without_match(const ShelfEntry& entry) {
  return {entry.id, entry.series, entry.played_at, entry.state, entry.text};
}

bool has_unsent_move(const ShelfEntry& entry) {
  return read_fields(entry.match).contains("unsent");
}

}  // namespace

void SharedShelf::change(Change change) {
  const auto is_earlier = [&](const Change& each) { return each.entry.id == change.entry.id; };
  if (const auto earlier = std::find_if(changes_.begin(), changes_.end(), is_earlier);
      earlier != changes_.end()) {
    change.base = std::move(earlier->base);
    changes_.erase(earlier);
  }
  const Series series = change.series;
  changes_.push_back(std::move(change));
  touch(series);
}

GameId SharedShelf::our_version_of(GameId id) const {
  while (new_ids_.contains(id)) id = new_ids_.at(id);
  return id;
}

void SharedShelf::touch(const Series& series) {
  const Series* known = now_.find_series(series.id);
  const auto earlier = std::find_if(series_.begin(), series_.end(),
                                    [&](const Series& each) { return each.id == series.id; });
  if (earlier != series_.end()) {
    std::rotate(earlier, earlier + 1, series_.end());
  } else {
    series_.push_back(known != nullptr ? *known : series);
  }
  rebuild();
}

void SharedShelf::set_preferences(const Settings& preferences) {
  preferences_ = preferences;
  rebuild();
}

std::string SharedShelf::merge(std::string_view stored) {
  Shelf theirs = read_shelf(stored);
  if (!has_store_ || stored.empty()) offer_all_again();
  has_store_ = true;
  stored_ = std::move(theirs);
  rebuild();
  return write_shelf(now_);
}

// All that we hold is news to a store that we have never seen, or that was lost.
void SharedShelf::offer_all_again() {
  series_.assign(now_.series.rbegin(), now_.series.rend());
  changes_.clear();
  for (auto entry = now_.games.rbegin(); entry != now_.games.rend(); ++entry) {
    changes_.push_back({*entry, {}});
  }
  preferences_ = now_.preferences;
}

void SharedShelf::mark_saved() {
  stored_ = now_;
  changes_.clear();
  series_.clear();
  preferences_.reset();
}

void SharedShelf::rebuild() {
  now_ = stored_;
  if (preferences_) now_.preferences = preferences_;
  for (const Series& series : series_) now_.touch(series);
  for (Change& change : changes_) {
    change.entry.match.empty() ? apply(change) : apply_to_match(change);
  }
  now_.trim();
  if (!has_store_) mark_saved();
}

void SharedShelf::apply(Change& change) {
  ShelfEntry& ours = change.entry;
  const ShelfEntry* theirs = now_.find(ours.id);
  if (theirs == nullptr && change.base) now_.take_from_tally(*change.base);
  const bool conflicts =
      theirs != nullptr && theirs->text != ours.text && (!change.base || *theirs != *change.base);
  if (conflicts && change.removes) return;
  if (conflicts) {
    const GameId id = new_id();
    new_ids_[std::exchange(ours.id, id)] = id;
    change.base.reset();
  }
  now_.put(ours);
  if (change.removes) now_.drop(ours.id);
}

// A match is one thing, whoever stores it: the later revision counts, and only its game leads back.
void SharedShelf::apply_to_match(const Change& change) {
  const ShelfEntry& ours = change.entry;
  const ShelfEntry* known = now_.find(ours.id);
  const bool has_other_end =
      known != nullptr && known->is_finished() &&
      (known->state != ours.state || known->value_of("moves") != ours.value_of("moves"));
  if (has_other_end) return;
  const ShelfEntry* latest = now_.match_of(ours.series);
  if (latest != nullptr && latest->revision > ours.revision) {
    if (!ours.is_finished() || known != nullptr) return;
    // The end of an earlier game, which the other did not see. Its point is in their score.
    now_.take_from_tally(ours);
    return now_.put(without_match(ours));
  }
  const bool is_theirs_new = latest != nullptr && latest->revision == ours.revision &&
                             (!change.base || latest->match != change.base->match);
  if (is_theirs_new && has_unsent_move(*latest) && !has_unsent_move(ours)) return;
  if (latest != nullptr && latest->id != ours.id) {
    const ShelfEntry earlier = without_match(*latest);
    now_.put(earlier);
    if (!earlier.is_finished()) now_.drop(earlier.id);  // It ended unseen, on another device.
  }
  now_.put(ours);
  if (change.match_score) now_.set_score(ours.series, *change.match_score);
  if (change.removes) now_.drop(ours.id);
}

}  // namespace ttt
