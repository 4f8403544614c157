// The games that we play with a program.
#pragma once

#include <map>
#include <set>

#include "classroom/drivers/referee.hpp"

namespace ttt::classroom {

// The cells that we play, in order.
using Script = std::vector<int>;

// For two people. The first five are a win for each side, a tie, and two wins on the ninth move.
// Then come the other lines, and games in which each side holds every three cells that are no line.
const std::vector<Script>& two_player_scripts();
constexpr std::size_t basic_scripts = 5;

// One way for a game against a computer to end.
struct Goal {
  // Many take three free cells for a line, and let that hide a win in a later or an earlier one.
  static constexpr int after_empty_line = 8;
  static constexpr int before_empty_line = 9;
  static constexpr int ninth_move = 10;
  static constexpr int tie = 11;

  bool we_win = false;
  int line = tie;  // An index in grid_lines, or one of the above.

  auto operator<=>(const Goal&) const = default;

  // For a grid that is over.
  static Goal reached_in(const Grid& grid, Mark ours);
  static std::set<Goal> all();
};

// Steers games against a computer towards goals, by what it has been seen to play (expectimax).
class Planner {
 public:
  void learn(const GameLog& game);

  // Plans for one game, in which we have the mark `ours`.
  void aim(std::set<Goal> goals, Mark ours);

  // The likelihood of reaching one of them, with us to move.
  double chance(const Grid& grid);
  int choose(const Grid& grid, Random& random);

 private:
  // How a computer is taken to play where it has not been seen.
  enum class Style : std::uint8_t { Random, FirstFree, Wins, WinsAndBlocks, Perfect };
  static constexpr int styles = 5;

  std::vector<int> moves_in_style(const Grid& grid, Mark mover, Style style);
  int minimax(const Grid& grid, Mark mover);
  double chance_after_our_move(const Grid& grid);

  std::map<std::pair<int, Mark>, std::map<int, int>> replies_;  // How often, for each position.
  std::array<double, styles> fits_{};                           // Log-likelihoods.
  std::map<std::pair<int, Mark>, int> values_;
  bool varies_ = false;
  std::set<Goal> goals_;
  Mark ours_ = Mark::X;
  std::vector<double> chances_;
};

}  // namespace ttt::classroom
