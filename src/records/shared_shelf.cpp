#include "records/shared_shelf.hpp"

#include <algorithm>
#include <utility>

#include "base/link_fields.hpp"

namespace ttt {

namespace {

ShelfEntry without_match(const ShelfEntry& entry) {
  return {entry.id, entry.score_id, entry.played_at, entry.state, entry.text};
}

// Whether `later` is the same game as `earlier`, and has gone on from it.
bool is_later_version(const ShelfEntry& later, const ShelfEntry& earlier) {
  return later.played_at >= earlier.played_at &&
         later.value_of("moves").starts_with(earlier.value_of("moves"));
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
  const Scoreboard board = change.scoreboard;
  changes_.push_back(std::move(change));
  touch(board);
}

GameId SharedShelf::our_version_of(GameId id) const {
  while (new_ids_.contains(id)) id = new_ids_.at(id);
  return id;
}

void SharedShelf::absorb(const Shelf& other) {
  for (auto board = other.scoreboards.rbegin(); board != other.scoreboards.rend(); ++board) {
    const Scoreboard* known = now_.find_scoreboard(board->id);
    touched_.push_back(known == nullptr || board->reset_at > known->reset_at ? *board : *known);
    if (known != nullptr && board->reset_at >= known->reset_at) absorbed_.push_back(*board);
  }
  for (auto theirs = other.games.rbegin(); theirs != other.games.rend(); ++theirs) {
    const auto has_it = [&](const ShelfEntry& ours) {
      return ours.id == theirs->id
                 ? ours.revision >= theirs->revision && is_later_version(ours, *theirs)
                 : ours.played_at == theirs->played_at && ours.text == theirs->text;
    };
    if (std::any_of(now_.games.begin(), now_.games.end(), has_it)) continue;
    Change& change = changes_.emplace_back(Change{*theirs, {}});
    const ShelfEntry* ours = now_.find(theirs->id);
    if (ours != nullptr && is_later_version(*theirs, *ours)) change.base = *ours;
  }
  rebuild();
  forget_new_ids();  // Those are for their games, not ours.
}

void SharedShelf::touch(const Scoreboard& board) {
  Scoreboard latest = board;
  if (const Scoreboard* known = now_.find_scoreboard(board.id)) {
    latest.reset_at = std::max(board.reset_at, known->reset_at);
  }
  const auto is_earlier = [&](const Scoreboard& each) { return each.id == board.id; };
  const auto earlier = std::find_if(touched_.begin(), touched_.end(), is_earlier);
  const Scoreboard* stored =
      earlier != touched_.end() ? &*earlier : stored_.find_scoreboard(board.id);
  // In case the store has lost it. Our changes will add their own points again.
  if (stored != nullptr) {
    latest.tally = stored->reset_at == latest.reset_at ? stored->tally : Score();
  }
  if (stored != nullptr && latest.last_game == 0) latest.last_game = stored->last_game;
  std::erase_if(touched_, is_earlier);
  touched_.push_back(std::move(latest));
  rebuild();
}

void SharedShelf::set_preferences(const Settings& preferences) {
  preferences_ = preferences;
  rebuild();
}

std::string SharedShelf::merge(std::string_view stored) {
  if (stored.empty() || stored != stored_text_) {
    Shelf theirs = read_shelf(stored);
    if (!has_store_ || stored.empty()) offer_all_again();
    has_store_ = true;
    stored_ = std::move(theirs);
    stored_text_ = stored;
    rebuild();
  }
  merged_text_ = write_shelf(now_);
  return merged_text_;
}

// All that we hold is news to a store that we have never seen, or that was lost.
void SharedShelf::offer_all_again() {
  touched_.assign(now_.scoreboards.rbegin(), now_.scoreboards.rend());
  changes_.clear();
  for (auto entry = now_.games.rbegin(); entry != now_.games.rend(); ++entry) {
    changes_.push_back({*entry, {}});
  }
  preferences_ = now_.preferences;
}

void SharedShelf::mark_saved() {
  stored_ = now_;
  changes_.clear();
  stored_text_ = std::exchange(merged_text_, {});
  touched_.clear();
  absorbed_.clear();
  preferences_.reset();
}

void SharedShelf::rebuild() {
  now_ = stored_;
  if (preferences_) now_.preferences = preferences_;
  merged_text_.clear();
  for (const Scoreboard& board : touched_) now_.touch(board);
  for (const Scoreboard& theirs : absorbed_) {
    Score& tally = now_.find_scoreboard(theirs.id)->tally;
    tally = {std::max(tally.wins, theirs.tally.wins), std::max(tally.losses, theirs.tally.losses),
             std::max(tally.ties, theirs.tally.ties)};
  }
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
  const ShelfEntry* latest = now_.match_of(ours.score_id);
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
  if (change.match_score) now_.set_score(ours.score_id, *change.match_score);
  if (change.removes) now_.drop(ours.id);
}

}  // namespace ttt
