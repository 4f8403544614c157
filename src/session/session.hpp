// The game in hand: its seats, whose turn it is, undo and the score.
#pragma once

#include "session/settings.hpp"

namespace ttt {

// Chance depends on the seed, the round and the move's number alone. So a move that is thought
// about elsewhere, or cancelled, changes nothing that comes after it.
struct Chance {
  std::uint64_t seed = 0;
  std::uint32_t round = 0;

  // Stream 0 of a round is for the toss, and stream n for its nth move.
  [[nodiscard]] Random stream(std::size_t number) const {
    return Random(seed, (std::uint64_t{round} << 32U) + number);
  }
};

// A game with no moves yet, from `board` if there is one. Throws InvalidInput for a wrong board.
Record new_record(Settings settings, Chance chance, std::string_view board = {});

// The board that the game started from; empty if that was the usual one.
std::string start_board(const Game& game);

// The point for this game alone, if it is over.
Score result_of(const Record& record);

// With this game's point, once it is over; so undo takes the point back.
Score total_score(const Record& record);

class Session {
 public:
  Session() = default;
  explicit Session(Record record) : record_(std::move(record)) {}

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Settings& settings() const { return record_.settings; }
  [[nodiscard]] const Game& game() const { return record_.game; }

  [[nodiscard]] bool is_yours(Mark mark) const { return mark == record_.mark; }
  [[nodiscard]] const Seat& seat(Mark mark) const {
    return is_yours(mark) ? settings().you : settings().opponent;
  }
  [[nodiscard]] bool is_person(Mark mark) const { return !seat(mark).is_computer(); }
  [[nodiscard]] bool person_to_move() const;
  [[nodiscard]] bool computer_to_move() const;

  void play(Move move);

  // Against the computer these take your move and its reply together.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const { return !record_.undone.empty(); }
  void undo();
  void redo();

  // From the next move on.
  void set_seats(const Seat& you, const Seat& opponent);

 private:
  Record record_;
};

}  // namespace ttt
