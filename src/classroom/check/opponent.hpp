// The computer of a console program or a page, as check and match play against it.
#pragma once

#include "arena/check.hpp"
#include "classroom/planner/playthrough.hpp"

namespace ttt::classroom {

struct Opponent {
  // The mode in which it starts, and that in which it is second. Where it tosses a coin, they are
  // the same.
  std::array<std::optional<GameMode>, 2> modes;
  bool has_our_clock = false;
  bool was_chosen_by_play = false;  // Its menu's words did not tell the strongest.

  [[nodiscard]] const std::optional<GameMode>& mode(CheckSeat seat) const {
    return modes[static_cast<std::size_t>(seat)];
  }
};

// Throws CannotAsk if the program has no computer.
Opponent strongest_opponent(const Menu& menu, const Limits& limits);

// One game against it. If that goes wrong, the judges of `grade` are asked. Its functions throw
// PlayerError where they have a witness, and CannotAsk where they have none.
class OpponentGame {
 public:
  // `mode` must outlive it.
  OpponentGame(const GameMode& mode, const Limits& limits);

  // X is whoever started, whichever marks the program shows.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] CheckSeat seat() const;
  [[nodiscard]] const Transcript& transcript() const { return run_.transcript(); }
  [[nodiscard]] const Seats& seats() const { return *mode_; }

  // Plays our move, and then the program's unless the game is over.
  void play(Move move, const Limits& limits);

  // After a win: whether it knows that the game is over.
  void require_end(const Limits& limits);

 private:
  [[noreturn]] void give_up(const Limits& limits);

  const GameMode* mode_;
  Playthrough run_;
  Game game_;
};

// A game with the program in `seat`; none if it will not take it.
std::unique_ptr<OpponentGame> start_in_seat(const Opponent& opponent, CheckSeat seat,
                                            const Limits& limits);

// Whether it can be beaten once more: as in `lost` while it answers alike, and then by best play.
bool loses_again(const Opponent& opponent, std::span<const Move> lost, const Limits& limits);

// It plays one run for each game. `opponent` must outlive it.
std::unique_ptr<Player> make_opponent_player(std::string name, const Opponent& opponent);

}  // namespace ttt::classroom
