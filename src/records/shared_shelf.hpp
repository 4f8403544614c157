// A shelf that several programs or tabs store in one place. It holds the store as last read, and
// our changes that are not saved yet, which it applies again to whatever the store holds next.
#pragma once

#include <map>

#include "records/shelf.hpp"

namespace ttt {

class SharedShelf {
 public:
  struct Change {
    ShelfEntry entry;
    Scoreboard scoreboard;
    std::optional<ShelfEntry> base{};  // The stored version that it was made from.
    bool removes = false;
    std::optional<Score> match_score{};  // With a friend, the match has the last word on it.
  };

  // `unique` must differ between the programs that share a store.
  explicit SharedShelf(std::uint64_t unique) : ids_(unique) {}

  // With our changes.
  [[nodiscard]] const Shelf& now() const { return now_; }

  std::uint64_t new_id() { return ids_.next(); }

  // If someone else has gone on from the same base, both games are kept, and ours gets a new id.
  void change(Change change);

  // The id that our version of a game has now.
  [[nodiscard]] GameId our_version_of(GameId id) const;
  void forget_new_ids() { new_ids_.clear(); }

  // Adds what another store has and this one lacks. Doing so twice adds nothing more.
  void absorb(const Shelf& other);

  // As Shelf::touch().
  void touch(const Scoreboard& board);
  void set_preferences(const Settings& preferences);

  [[nodiscard]] bool has_changed() const {
    return !changes_.empty() || !touched_.empty() || preferences_;
  }

  // Returns what to store in place of `stored`. Throws as read_shelf() does.
  std::string merge(std::string_view stored);

  // What merge() last returned is in the store.
  void mark_saved();

 private:
  void offer_all_again();
  void rebuild();
  void apply(Change& change);
  void apply_to_match(const Change& change);

  Random ids_;
  Shelf stored_;
  std::string stored_text_;  // If we know that it reads as `stored_`. A full shelf is slow to read.
  std::string merged_text_;
  Shelf now_;
  bool has_store_ = false;  // Until the first merge, a change needs no saving.

  std::vector<Change> changes_;  // One for each game, the last changed last.
  std::vector<Scoreboard> touched_;
  std::vector<Scoreboard> absorbed_;
  std::optional<Settings> preferences_;
  std::map<GameId, GameId> new_ids_;
};

}  // namespace ttt
