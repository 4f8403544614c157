// The stored games, their scores and the player's preferences, as one value.
#pragma once

#include "records/record.hpp"
#include "records/store.hpp"

namespace ttt {

// A game as it is stored. What sorting and counting need is beside its text, so that a full shelf
// can be read without replaying a move.
struct ShelfEntry {
  enum class State : std::uint8_t { Open, Won, Lost, Tied };

  GameId id = 0;
  ScoreId score_id = 0;
  std::int64_t played_at = 0;
  State state = State::Open;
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

// You have one for each game and pairing. So has each match with a friend, and each guest: a file,
// a link or a position that was set up.
struct Scoreboard {
  // The pairings of guests. One that names no players borrows yours, for one game.
  static constexpr std::string_view guest = "guest";
  static constexpr std::string_view position = "position";
  static constexpr std::string_view with_friend = "friend";  // Your mark follows, if it is sure.

  ScoreId id = 0;
  std::string pairing{};
  Score tally{};              // Of its games that are not on the shelf.
  std::int64_t reset_at = 0;  // Games up to this time do not count.
  GameId last_game = 0;       // The one that was last on the board, with or without moves.

  [[nodiscard]] bool is_guest() const { return pairing == guest || pairing == position; }
  [[nodiscard]] bool is_with_friend() const { return pairing.starts_with(with_friend); }
  [[nodiscard]] bool is_own() const { return !is_guest() && !is_with_friend(); }
  [[nodiscard]] bool counts(const ShelfEntry& entry) const {
    return entry.score_id == id && entry.is_finished() &&
           (reset_at == 0 || entry.played_at > reset_at);
  }
};

// Its id follows from the pairing, so all programs agree on it. All levels are one computer.
Scoreboard own_scoreboard(const std::string& game, const Seat& opponent);

struct Shelf {
  static constexpr std::size_t capacity = 500;

  std::vector<ShelfEntry> games;        // The last played first.
  std::vector<Scoreboard> scoreboards;  // The same.
  std::optional<Settings> preferences;
  std::string unreadable;  // Kept for a person, or a later release, to read.

  [[nodiscard]] bool is_blank() const {
    return games.empty() && scoreboards.empty() && !preferences;
  }

  // These return null if there is none.
  [[nodiscard]] const ShelfEntry* find(GameId id) const;
  [[nodiscard]] const ShelfEntry* match_of(ScoreId id) const;
  [[nodiscard]] const Scoreboard* find_scoreboard(ScoreId id) const;
  Scoreboard* find_scoreboard(ScoreId id);

  // Your mark in a match with a friend. It is known after its games have gone.
  [[nodiscard]] std::optional<Mark> seat_in(ScoreId id) const;

  // Throws an Error if its text is damaged.
  [[nodiscard]] Record record_of(const ShelfEntry& entry) const;

  // The tally, and the results of its games but for `left_out`. The losses in a row are those at
  // `level`.
  [[nodiscard]] Score score(ScoreId id, Level level = Level::Medium, GameId left_out = 0) const;

  // Puts a scoreboard first. One that is there already keeps its tally, unless this resets it.
  void touch(const Scoreboard& touched);

  // Adds a game, or replaces the one with its id.
  void put(ShelfEntry entry);

  // A game that leaves takes no point with it: its result goes to the tally, and comes back out of
  // that if the game returns.
  void drop(GameId id);
  void take_from_tally(const ShelfEntry& entry);

  // Sets the tally so that the score is `total`.
  void set_score(ScoreId id, Score total);

  // Drops the oldest games until they fit, but none in which a friend waits.
  void trim();
};

// The text is described in docs/saved-games.md. Earlier versions are read too. These throw
// NewerStore or InvalidInput.
Shelf read_shelf(std::string_view stored);
std::string write_shelf(const Shelf& shelf);

// One game on its own is a shelf too, or a bare entry of version 1.
Shelf read_bookmark(std::string_view text);

}  // namespace ttt
