// For the tests of puzzles, lessons and the exam.
#pragma once

#include "coach/practice/exercise.hpp"
#include "driver.hpp"

namespace ttt {

// The naive rules cannot read a board, so its marks are put there by hand.
inline naive::Game naive_position(const Game& game) {
  naive::Game twin(game.name(), to_string(game.to_move())[0]);
  const std::string board = game.board();
  if (game.name() == "vanishing") {
    const std::size_t colon = board.find(':');
    const std::vector<std::string_view> ages =
        split(std::string_view(board).substr(colon + 1), ", ");
    twin = naive::Game(game.name(), to_string(*game.at(game.parse(ages[0]).to()))[0]);
    for (const std::string_view name : ages) {
      if (name.size() > 1) twin = twin.after(std::string(name));
    }
  } else {
    for (int cell = 0; cell < std::ssize(twin.cells); ++cell) {
      if (game.at(cell)) twin.cells[cell] = to_string(*game.at(cell))[0];
    }
  }
  twin.counts_repetition = false;
  return twin;
}

inline Names naive_solutions(const naive::Game& twin, Goal goal, int horizon,
                             naive::Solver& solver) {
  Names names;
  for (const std::string& move : twin.moves()) {
    const int value = solver.move(twin, move, horizon).value;
    if (goal == Goal::Win ? value > 0 : value >= 0) names.push_back(move);
  }
  return names;
}

// Plays the solver's answer until the exercise on the board is done.
inline void solve_on_board(Driver& driver) {
  for (int moves = 0; !driver.can(Action::Next); ++moves) {
    ASSERT_LT(moves, 9) << driver.words();
    driver.enter(moves % 2 == 0 ? "show me" : "hint");
    const Snapshot now = driver.snapshot();
    ASSERT_TRUE(now.annotations.better) << driver.words();
    driver.enter(now.game.to_string(*now.annotations.better));
  }
}

}  // namespace ttt
