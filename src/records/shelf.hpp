// The stored games, their series and the player's preferences, as one value.
#pragma once

#include "records/record.hpp"
#include "records/store.hpp"

namespace ttt {

// A game as it is stored. What sorting and counting need is beside its text, so that a full shelf
// can be read without replaying a move.
struct ShelfEntry {
  enum class State : std::uint8_t { Begun, Open, Won, Lost, Tied };  // Begun: a move or two.

  GameId id = 0;
  SeriesId series = 0;
  std::int64_t played_at = 0;
  State state = State::Begun;
  std::string text{};  // As a saved game.

  // Only the latest game with a friend has these, and leads back to the match.
  std::string match{};
  std::uint64_t revision = 0;
  bool waits_for_you = false;

  [[nodiscard]] bool is_finished() const { return state >= State::Won; }

  // The value of a key of the saved game; empty if it has none.
  [[nodiscard]] std::string_view value_of(std::string_view key) const;

  bool operator==(const ShelfEntry&) const = default;
};

ShelfEntry entry_of(const Record& record);

struct Series {
  SeriesId id = 0;
  std::string contest{};  // Which game, and between whom.
  Score tally{};          // Of its games that are not on the shelf.
};

// The same text for the same game between the same players. All levels are one computer.
std::string contest_of(const Record& record);

struct Shelf {
  static constexpr std::size_t capacity = 50;

  std::vector<ShelfEntry> games;  // The last played first.
  std::vector<Series> series;     // The same.
  std::optional<Settings> preferences;
  std::string unreadable;  // Kept for a person, or a later release, to read.

  // These return null if there is none.
  [[nodiscard]] const ShelfEntry* find(GameId id) const;
  [[nodiscard]] const ShelfEntry* match_of(SeriesId id) const;
  [[nodiscard]] const Series* find_series(SeriesId id) const;
  [[nodiscard]] const Series* latest_series(std::string_view contest) const;

  // Your mark, if the series is a match with a friend. It is known after its games have gone.
  [[nodiscard]] std::optional<Mark> seat_in(SeriesId id) const;

  // Throws an Error if its text is damaged.
  [[nodiscard]] Record record_of(const ShelfEntry& entry) const;

  // The tally, and the results of the series' games but for `left_out`. The losses in a row are
  // those at `level`.
  [[nodiscard]] Score score(SeriesId id, Level level = Level::Medium, GameId left_out = 0) const;

  // Puts a series first. It keeps its tally if it is there already.
  void touch(const Series& touched);

  // Adds a game, or replaces the one with its id.
  void put(ShelfEntry entry);

  // A game that leaves takes no point with it: its result goes to the tally, and comes back out of
  // that if the game returns.
  void drop(GameId id);
  void take_from_tally(const ShelfEntry& entry);

  // Sets the tally so that the series' score is `total`.
  void set_score(SeriesId id, Score total);

  // Drops games until they fit.
  void trim();
};

// The text is described in docs/saved-games.md. Version 1 is read too. These throw NewerStore or
// InvalidInput.
Shelf read_shelf(std::string_view stored);
std::string write_shelf(const Shelf& shelf);

// One game on its own is a shelf too, or a bare entry of version 1.
Shelf read_bookmark(std::string_view text);

}  // namespace ttt
