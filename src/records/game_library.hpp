// The game on the board, its settings, and the shelf behind them. Every change goes through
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

  // They shape the next game. Their game and their seats are those on the board.
  [[nodiscard]] const Settings& settings() const { return settings_; }

  // The same for your own game, which may be waiting behind a guest.
  [[nodiscard]] Settings own_settings() const;

  // A file, a link or a position that was set up. It has its own score, and changes nothing of
  // yours.
  [[nodiscard]] bool is_guest() const { return scoreboard_.is_guest(); }

  [[nodiscard]] bool has_guests_players() const { return scoreboard_.pairing == Scoreboard::guest; }

  // A link's game, which is stored only once a person changes it.
  [[nodiscard]] bool is_visiting() const { return is_visiting_; }

  [[nodiscard]] Score score() const;
  [[nodiscard]] SavedGame to_save() const;

  void play(Move move);
  void undo();
  void redo();

  // The game on the board takes the names at once, and the level unless it is over. The game and
  // the number of players must stay the same.
  void change(const Settings& settings);

  // The next game. A guest that has players of its own goes on with those.
  void begin(const Settings& settings);

  // A new game of your own. A seed starts chance afresh.
  void begin_own(const Settings& settings, std::optional<std::uint64_t> seed = {});

  // Your own game with these settings, where you left it if it is unfinished. Returns whether it
  // is.
  bool switch_to(const Settings& settings);

  // Your own game, as you left it.
  void go_home();

  // A new game that goes on from the first `plies` moves of this one, which keeps its point.
  void branch(std::size_t plies);

  struct Guest {
    Record record;
    Settings settings;         // For the next game.
    bool has_players = false;  // Otherwise they are yours, and so is the next game.
    Score score{};             // Before this game.
    std::optional<std::uint64_t> seed{};
    bool is_own = false;  // It counts as your own game. So does any while nothing is yours yet.
  };

  void open(Guest guest);
  void visit(Guest guest);

  void replace_bot(Record& record) const;

  // These take a game of the shelf. Removing the current one begins another.
  void resume(GameId id);
  void remove(GameId id);

  void reset_score();

  [[nodiscard]] std::optional<StoredMatch> find_match(std::string_view id) const;

  // `base` is the version that `stored` was made from, if that was stored.
  void save_match(const StoredMatch& stored, const std::optional<StoredMatch>& base);

  // The current game and its settings, by which a tab finds its own again after a reload. Empty
  // during a visit.
  [[nodiscard]] std::string bookmark() const;
  void restore(std::string_view bookmark);

  // As for SharedShelf.
  [[nodiscard]] bool has_changed() const { return shelf_.has_changed(); }
  std::string merge(std::string_view stored);
  void absorb(std::string_view other);  // With its preferences, if no game is here yet.
  void mark_saved() { shelf_.mark_saved(); }

  void announce(Event event) { events_.push_back(std::move(event)); }
  std::vector<Event> take_events();

 private:
  void make_current(Record record, Scoreboard board, Settings settings, Event::Kind how,
                    std::optional<ShelfEntry> base = {});
  void begin_on(const Scoreboard& board, const Settings& settings, Chance chance);
  void receive(Guest guest);
  void keep();
  void remember();
  void save();
  void follow_new_id();
  void announce_moves_from(std::size_t ply);
  [[nodiscard]] Scoreboard scoreboard_of(const Record& record) const;
  [[nodiscard]] Settings settings_for(const Record& record) const;
  [[nodiscard]] const ShelfEntry* last_game_with(const Settings& settings) const;
  [[nodiscard]] First next_starter() const;
  [[nodiscard]] std::int64_t next_time() const;

  SharedShelf shelf_;
  Record current_;
  std::optional<ShelfEntry> base_;  // The current game as we last stored or read it.
  Scoreboard scoreboard_;           // Its own, which may not be on the shelf yet.
  Settings settings_;
  std::optional<Settings> own_;  // Until this program has its own, the stored ones serve.
  bool is_visiting_ = false;
  Chance chance_;
  std::vector<Event> events_;
};

}  // namespace ttt
