// Steers games against a computer towards goals, by what it has been seen to play (expectimax).
#pragma once

#include <map>
#include <set>

#include "classroom/judges/game_log.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

// One way for a game against a computer to end.
struct Goal {
  // Many take three free cells for a line, and let that hide a win in a later or an earlier one.
  static constexpr int after_empty_line = 8;
  static constexpr int before_empty_line = 9;
  static constexpr int ninth_move = 10;
  static constexpr int tie = 11;

  bool we_win = false;
  int line = tie;  // An index in board_lines, or one of the above.

  auto operator<=>(const Goal&) const = default;

  // For a grid that is over.
  static Goal reached_in(const ShownBoard& grid, Mark ours);
  static std::set<Goal> all();
};

class Steering {
 public:
  void learn(const GameLog& game);

  // Plans for one game, in which we have the mark `ours`.
  void aim(std::set<Goal> goals, Mark ours);

  // The likelihood of reaching one of them, with us to move.
  double chance(const ShownBoard& grid);

  // The best of `cells`, which are free.
  int choose(const ShownBoard& grid, const std::vector<int>& cells, Random& random);

 private:
  // How a computer is taken to play where it has not been seen.
  enum class Style : std::uint8_t { Random, FirstFree, Wins, WinsAndBlocks, Perfect };
  static constexpr int styles = 5;

  std::vector<int> moves_in_style(const ShownBoard& grid, Mark mover, Style style);
  int minimax(const ShownBoard& grid, Mark mover);
  double chance_after_our_move(const ShownBoard& grid);
  double chance_over_replies(const ShownBoard& grid);

  std::map<std::pair<int, Mark>, std::map<int, int>> replies_;  // How often, for each position.
  std::array<double, styles> fits_{};                           // Log-likelihoods.
  std::map<std::pair<int, Mark>, int> values_;
  bool varies_ = false;
  std::set<Goal> goals_;
  Mark ours_ = Mark::X;
  std::vector<double> chances_;
};

}  // namespace ttt::classroom
