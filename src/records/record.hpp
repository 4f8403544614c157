// A game with its players: whose turn it is, undo and the score.
#pragma once

#include "records/settings.hpp"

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

struct Score {
  int one = 0;  // Your wins.
  int two = 0;  // Your opponent's.
  int ties = 0;
  int losses_in_a_row = 0;  // Yours, at this level.
};

// What a saved game holds. It may have started from any board.
struct Record {
  Settings settings;
  Game game;
  Mark mark = Mark::X;       // Yours, in this game.
  std::vector<Move> undone;  // What redo would play, in order.
  Score score;               // Of the other games between the same two.

  [[nodiscard]] bool is_yours(Mark side) const { return side == mark; }
  [[nodiscard]] const Seat& seat(Mark side) const {
    return is_yours(side) ? settings.you : settings.opponent;
  }
  [[nodiscard]] bool is_person(Mark side) const { return !seat(side).is_computer(); }
  [[nodiscard]] bool person_to_move() const;
  [[nodiscard]] bool computer_to_move() const;

  void play(Move move);

  // Against the computer these take your move and its reply together.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const { return !undone.empty(); }
  void undo();
  void redo();

  // From the next move on.
  void set_seats(const Seat& you, const Seat& opponent);
};

// A game with no moves yet, from `board` if there is one. Throws InvalidInput for a wrong board.
Record new_record(Settings settings, Chance chance, std::string_view board = {});

// The board that the game started from; empty if that was the usual one.
std::string start_board(const Game& game);

// The point for this game alone, if it is over.
Score result_of(const Record& record);

// With this game's point, once it is over; so undo takes the point back.
Score total_score(const Record& record);

}  // namespace ttt
