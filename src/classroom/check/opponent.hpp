// The computer of a console program or a page, as check and match play against it.
#pragma once

#include "arena/check.hpp"
#include "classroom/drivers/referee.hpp"

namespace ttt::classroom {

struct Opponent {
  // The mode in which it starts, and that in which it is second. Where it tosses a coin, they are
  // the same.
  std::array<std::optional<Mode>, 2> modes;
  bool has_our_clock = false;
  bool was_chosen_by_play =
      false;  // Its menu's words did not tell which computer is the strongest.

  [[nodiscard]] const std::optional<Mode>& mode(CheckSeat seat) const {
    return modes[static_cast<std::size_t>(seat)];
  }
};

// Throws CannotAsk if the program has no computer.
Opponent strongest_opponent(const Menu& menu, const Limits& limits);

// One game against it. Where the program breaks a rule or crashes, its functions throw PlayerError.
// Where the fault may lie with our reading, they throw CannotAsk.
class OpponentGame {
 public:
  // `mode` must outlive it.
  OpponentGame(const Mode& mode, const Limits& limits);

  // X is whoever started, whichever marks the program shows.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] CheckSeat seat() const;
  [[nodiscard]] const Lines& inputs() const { return run_->inputs(); }

  // Plays our move, and then the program's unless the game is over.
  void play(Move move, const Limits& limits);

  // After a win: whether it knows that the game is over.
  void require_end(const Limits& limits);

 private:
  void require_sound(const Turn& turn) const;
  [[noreturn]] void fault(const std::string& what) const;
  [[noreturn]] void misread(const std::string& what) const;

  const Mode* mode_;
  std::unique_ptr<Run> run_;
  Referee referee_;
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
