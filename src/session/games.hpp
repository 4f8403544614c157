// The game in hand and the shelf behind it. Every change to either goes through here, which is why
// no game is lost: the game in hand is always on the shelf too, and another only goes in front.
#pragma once

#include "session/session.hpp"
#include "session/shelf.hpp"
#include "session/snapshot.hpp"

namespace ttt {

// A function that throws leaves everything as it was.
class Games {
 public:
  // `unique` must differ between the programs that share a store.
  Games(std::uint64_t seed, std::uint64_t unique);

  [[nodiscard]] const Session& in_hand() const { return session_; }
  [[nodiscard]] Chance chance() const { return chance_; }
  [[nodiscard]] Shelf& shelf() { return shelf_; }

  // The game in hand as the shelf would hold it.
  [[nodiscard]] std::string bookmark() const { return write_shelved(place_, session_.record()); }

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
  void unseat_bot(Record& record) const;

  // For settings that are changed one at a time: going back to them brings back their game.
  void switch_to(const Settings& settings);

  // For a game that is played elsewhere: what happens in it, and the game itself once it is over.
  void announce(Event event) { events_.push_back(std::move(event)); }
  void receive(Place place, Record record);

  std::vector<Event> take_events();

 private:
  void put_in_hand(Record record, Place place, Event::Kind how, std::string text = {});
  void keep();
  void announce_moves_from(std::size_t ply);
  [[nodiscard]] Place next_in_series() const;
  Place new_series();

  Session session_;
  Place place_;
  std::string shelved_as_;  // The game in hand's text on the shelf, if it is there.
  Shelf shelf_;
  Chance chance_;
  Random series_ids_;
  std::vector<Event> events_;
};

}  // namespace ttt
