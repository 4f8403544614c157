// A game with its players: whose turn it is, undo and the result.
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
  int wins = 0;  // Yours, or player 1's.
  int losses = 0;
  int ties = 0;
  int losses_in_a_row = 0;
  int wins_in_a_row = 0;  // Counted from the games on the shelf alone, and not stored.
};

using GameId = std::uint64_t;
using ScoreId = std::uint64_t;

// One game, which may have started from any board, and who played it.
struct Record {
  Game game{};
  std::vector<Move> undone{};  // What redo would play, in order.
  Seat you{};                  // Player 1, between two people.
  Seat opponent{Seat::Kind::Level};
  Mark mark = Mark::X;  // Yours.
  std::optional<Mark> resigned{};
  bool tossed = false;  // A coin chose who starts.

  // The library fills these in.
  GameId id = 0;
  ScoreId score_id = 0;
  std::int64_t played_at = 0;  // Of the last change, in milliseconds since 1970.

  [[nodiscard]] std::optional<Outcome> outcome() const {
    return resigned ? win_for(other(*resigned)) : game.outcome();
  }

  [[nodiscard]] bool is_yours(Mark side) const { return side == mark; }
  [[nodiscard]] const Seat& seat(Mark side) const { return is_yours(side) ? you : opponent; }
  [[nodiscard]] bool is_person(Mark side) const { return !seat(side).is_computer(); }
  [[nodiscard]] bool person_to_move() const;
  [[nodiscard]] bool computer_to_move() const;

  // Whether its result was reached elsewhere, so that it can be looked at but not changed.
  [[nodiscard]] bool is_final() const { return resigned || opponent.kind == Seat::Kind::Friend; }

  // Whether no person has moved in it yet.
  [[nodiscard]] bool is_untouched() const { return !is_final() && !can_undo() && !can_redo(); }

  void play(Move move);

  // Against the computer these take your move and its reply together.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const { return !is_final() && !undone.empty(); }
  void undo();
  void redo();
};

// A game with no moves yet, from `board` if there is one. Throws InvalidInput for a wrong board.
// By turns, it is your turn to start.
Record new_record(const Settings& settings, Chance chance, std::string_view board = {});

// The board that the game started from; empty if that was the usual one.
std::string start_board(const Game& game);

// The point for this game alone, if it is over.
Score result_of(const Record& record);

}  // namespace ttt
