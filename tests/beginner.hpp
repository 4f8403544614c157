// A model of someone who has just learnt a large game, to measure the levels by.
#pragma once

#include "game/state.hpp"
#include "search/tactics.hpp"

namespace ttt {

// It wins and blocks. Else it makes or stops the longest unbroken row that it can, so it answers an
// open three. It never looks a move ahead, and sees no row with a gap and no double threat.
// In ultimate its rows are those of the small boards.
class Beginner final : public Player {
 public:
  [[nodiscard]] std::string name() const override { return "beginner"; }

  Move choose(const Game& game, Context& context) override {
    const auto score = [&](Move move) {
      return std::max(row_through(game, move.to(), game.to_move()) + 1,
                      row_through(game, move.to(), other(game.to_move())));
    };
    return context.random.pick(highest_scoring(game.state().sensible_moves(), score).span());
  }

 private:
  // Two points for each mark in the best row that `mark` would make, and two if both ends are open.
  static int row_through(const Game& game, int cell, Mark mark) {
    const int columns = game.columns();
    const bool nested = game.name().starts_with("ultimate");
    const auto holds = [&](int row, int column, std::optional<Mark> content) {
      if (row < 0 || row >= game.rows() || column < 0 || column >= columns) return false;
      if (nested && (row / 3 != cell / columns / 3 || column / 3 != cell % columns / 3)) {
        return false;
      }
      return game.at((row * columns) + column) == content;
    };
    int best = 0;
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int marks = 1;
      int open_ends = 0;
      for (const int sign : {1, -1}) {
        int row = (cell / columns) + (sign * down);
        int column = (cell % columns) + (sign * right);
        for (; holds(row, column, mark); row += sign * down, column += sign * right) ++marks;
        open_ends += holds(row, column, std::nullopt) ? 1 : 0;
      }
      if (marks > 1) best = std::max(best, 2 * (marks + (open_ends / 2)));
    }
    return best;
  }
};

}  // namespace ttt
