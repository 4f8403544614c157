// The current game and the shelf behind it. Every change to either goes through here, which is why
// no game is lost: the current game is always on the shelf too, and another only goes in front.
#pragma once

#include "records/record.hpp"
#include "records/shelf.hpp"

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

// A function that throws leaves everything as it was.
class GameLibrary {
 public:
  // `unique` must differ between the programs that share a store.
  GameLibrary(std::uint64_t seed, std::uint64_t unique);

  [[nodiscard]] const Record& current() const { return current_; }
  [[nodiscard]] Chance chance() const { return chance_; }
  [[nodiscard]] const Shelf& shelf() const { return shelf_; }
  [[nodiscard]] Shelf& shelf() { return shelf_; }

  // The current game as the shelf would hold it.
  [[nodiscard]] std::string bookmark() const { return write_shelved(id_, current_); }

  void play(Move move);
  void undo();
  void redo();
  void set_seats(const Seat& you, const Seat& opponent);

  // A new game. The score goes on if the game and the kind of opponent stay the same.
  void begin(const Settings& settings);

  // A new game that goes on from the first `plies` moves of this one, which keeps its point.
  void branch(std::size_t plies);

  // A game from outside, with a score of its own. A seed starts chance afresh.
  void open(Record record, std::optional<std::uint64_t> seed = {});

  // A game from the shelf: with the score of its series as it is now, or just as it was.
  void resume(Shelved game);
  void restore(Shelved game);

  // What is stored never starts a process, so a bot's seat goes to the present computer.
  void replace_bot(Record& record) const;

  // For settings that are changed one at a time: going back to them brings back their game.
  void switch_to(const Settings& settings);

  // For a game that is played elsewhere: what happens in it, and the game itself once it is over.
  void announce(Event event) { events_.push_back(std::move(event)); }
  void receive(GameId id, Record record);

  std::vector<Event> take_events();

 private:
  void make_current(Record record, GameId id, Event::Kind how, std::string text = {});
  void keep();
  void announce_moves_from(std::size_t ply);
  [[nodiscard]] GameId next_in_series() const;
  GameId new_series();

  Record current_;
  GameId id_;
  std::string shelved_as_;  // The current game's text on the shelf, if it is there.
  Shelf shelf_;
  Chance chance_;
  Random series_ids_;
  std::vector<Event> events_;
};

}  // namespace ttt
