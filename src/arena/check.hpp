// The check, with what the program needs beyond the library's CheckResult.
#pragma once

#include "computer/computer.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {

// Whether the player under a check starts.
enum class CheckSeat : std::uint8_t { First, Second };

constexpr std::array<CheckSeat, 2> both_seats = {CheckSeat::First, CheckSeat::Second};

constexpr CheckSeat other_seat(CheckSeat seat) {
  return seat == CheckSeat::First ? CheckSeat::Second : CheckSeat::First;
}

// `first` or `second`.
std::string to_string(CheckSeat seat);

// "It only ever plays second."
std::string only_plays(CheckSeat seat);

// How many times a position is asked after a wrong answer, to see whether the mistake repeats.
constexpr int tries_per_mistake = 3;

struct Findings {
  CheckResult result;
  std::vector<CheckSeat> seats;  // Those that were checked.
  std::int64_t correct = 0;      // The positions in which no answer was a mistake.
  std::size_t flukes = 0;        // How many mistakes, listed last, were not made every time.
  // The odds in each of `seats`, where they are known.
  std::vector<std::optional<Odds>> odds;
  std::vector<Odds> best_odds;

  [[nodiscard]] std::vector<std::string> seat_names() const;

  // Its odds against random play in `seat`, or the best that there are.
  [[nodiscard]] std::optional<Odds> odds_in(CheckSeat seat, bool best = false) const;

  // Sets the grade to `failed`, and keeps the findings so far.
  void fail(std::string error);
};

// Called for each new position that has been answered.
using OnPosition = std::function<void()>;

// check() in some of the seats. It throws CannotAsk and OutOfResources, which are no verdicts.
Findings check_seats(const Game& game, Player& player, const std::vector<CheckSeat>& seats,
                     const CheckOptions& options, const OnPosition& on_position = {});

// The same for answers that were gathered beforehand. A position may have none.
Findings judge_answers(const Game& game, const std::vector<CheckSeat>& seats, bool is_sample,
                       const std::function<std::vector<Choice>(const Game&)>& answers);

// Roughly how many positions are asked in one seat, for a good deterministic player.
std::int64_t usual_positions(const Game& game, CheckSeat seat);

}  // namespace ttt
