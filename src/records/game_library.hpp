// The current game, the player's preferences, and the shelf behind them. Every change goes through
// here, which is why no game is lost: each is on the shelf from its first move.
#pragma once

#include <functional>

#include "records/saved_game.hpp"
#include "records/shared_shelf.hpp"
#include "records/stored_match.hpp"

namespace ttt {

// Something that has happened to the current game, for a transcript, a sound or a host's page.
struct Event {
  enum class Kind : std::uint8_t {
    Began,    // A new game.
    Opened,   // One from a file, a link or the shelf.
    Moved,    // Redo included.
    Rewound,  // Moves were taken back.
    Ended     // By the move before.
  };

  Kind kind;
  std::string move{};
  Mark mark = Mark::X;
  bool by_computer = false;
};

// The core reads no clock itself. Without this one, games have an order but no date.
struct Clock {
  std::function<std::int64_t()> now = [] { return std::int64_t{0}; };  // Milliseconds since 1970.
  int utc_offset_minutes = 0;
};

// A function that throws leaves everything as it was.
class GameLibrary {
 public:
  // `unique` must differ between the programs that share a store.
  GameLibrary(std::uint64_t seed, std::uint64_t unique);

  Clock clock;

  [[nodiscard]] const Record& current() const { return current_; }
  [[nodiscard]] Chance chance() const { return chance_; }
  [[nodiscard]] const Shelf& shelf() const { return shelf_.now(); }

  // They shape the next game. Their `game` is the current one's.
  [[nodiscard]] const Settings& preferences() const { return preferences_; }

  // Of the current game's series.
  [[nodiscard]] Score score() const;
  [[nodiscard]] SavedGame to_save() const;

  void play(Move move);
  void undo();
  void redo();

  // Replaces them, here and in the store; and goes back to the stored ones after a link's.
  void set_preferences(const Settings& settings);
  void use_own_preferences();

  // An unfinished game takes the new level or names at once. A finished one never changes.
  void prefer(const Settings& settings);

  // A new game, which goes on with the latest score of the same players at that game.
  void begin(const Settings& settings);

  // A new game that goes on from the first `plies` moves of this one, which keeps its point.
  void branch(std::size_t plies);

  // A game from outside, with a score of its own and `settings` for the next. A seed starts chance
  // afresh.
  void open(Record record, const Settings& settings, Score before = {},
            std::optional<std::uint64_t> seed = {});

  // The same for a link, whose game is stored only once a person changes it. Its settings serve for
  // the next games, but are not stored as your preferences.
  void visit(Record record, const Settings& settings, std::uint64_t seed);
  [[nodiscard]] bool is_visiting() const { return home_.has_value(); }
  void end_visit();
  void adopt_visit();

  void replace_bot(Record& record) const;

  // The latest unfinished game of the preferred players at `game`, if there is one.
  [[nodiscard]] std::optional<GameId> unfinished(const std::string& game) const;

  // These take a game of the shelf. Removing the current one begins another.
  void resume(GameId id);
  void remove(GameId id);

  // Starts a new series, with this game if it is unfinished.
  void reset_score();

  [[nodiscard]] std::optional<StoredMatch> find_match(std::string_view id) const;

  // `base` is the version that `stored` was made from, if that was stored.
  void save_match(const StoredMatch& stored, const std::optional<StoredMatch>& base);

  // The current game and the preferences, by which a tab finds its own again after a reload.
  [[nodiscard]] std::string bookmark() const;
  void restore(std::string_view bookmark);

  // As for SharedShelf.
  [[nodiscard]] bool has_changed() const { return shelf_.has_changed(); }
  std::string merge(std::string_view stored);
  void mark_saved() { shelf_.mark_saved(); }

  void announce(Event event) { events_.push_back(std::move(event)); }
  std::vector<Event> take_events();

 private:
  // What a visit has put aside.
  struct Home {
    Record record;
    std::optional<ShelfEntry> base;
    Settings preferences;
  };

  void make_current(Record record, Event::Kind how, std::optional<ShelfEntry> base = {});
  void change_preferences(const Settings& before, const Settings& after);
  void save();
  void follow_new_id();
  void announce_moves_from(std::size_t ply);
  [[nodiscard]] std::int64_t next_time() const;
  SeriesId series_for(const Record& record);

  SharedShelf shelf_;
  Record current_;
  std::optional<ShelfEntry> base_;  // The current game as we last stored or read it.
  Settings preferences_{.first = First::You};
  std::optional<Home> home_;
  Chance chance_;
  std::vector<Event> events_;
};

}  // namespace ttt
