// Seats, turns, undo and the score, for every front end. It never blocks and does no I/O: the host
// asks a player for each move, and hands it in.
#pragma once

#include "session/settings.hpp"

namespace ttt {

class Session {
 public:
  // Chance depends on the seed, the round and the move's number alone. So a move that is thought
  // about elsewhere, or cancelled, changes nothing that comes after it.
  struct Chance {
    std::uint64_t seed = 0;
    std::uint32_t round = 0;
  };

  Session(Settings settings, std::uint64_t seed);
  Session(Record record, Chance chance) : record_(std::move(record)), chance_(chance) {}

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Settings& settings() const { return record_.settings; }
  [[nodiscard]] const Game& game() const { return record_.game; }
  [[nodiscard]] Chance chance() const { return chance_; }

  [[nodiscard]] Seat seat_of(Mark mark) const;
  [[nodiscard]] Mark mark_of(Seat seat) const;
  [[nodiscard]] bool is_person(Mark mark) const;
  [[nodiscard]] bool computer_to_move() const;

  // For the player whose turn it is.
  [[nodiscard]] Context context(const Limits& limits) const;

  // With this game's point, once it is over; so undo takes the point back.
  [[nodiscard]] Score score() const;

  void play(Move move);

  // Against the computer these take your move and its reply together.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const { return !record_.undone.empty(); }
  bool undo();
  bool redo();

  // Goes back to just after `plies` moves. Redo brings back the rest.
  void rewind(std::size_t plies);

  // A new game. The score goes on if the game and the number of players stay the same.
  void new_game() { new_game(settings()); }
  void new_game(Settings next);

  // A new game, which the side that did not start this one starts.
  void swap();

  // From the next move on. Throws InvalidInput between two people.
  void set_level(Level level);

  void load(Record record) { record_ = std::move(record); }

 private:
  void begin(Settings settings, Score score);

  Record record_;
  Chance chance_;
};

}  // namespace ttt
