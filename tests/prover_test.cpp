// A proof is never wrong: the prover against searches with no shortcuts.
#include "search/proof/prover.hpp"

#include "grid_minimax.hpp"

namespace ttt {
namespace {

constexpr std::size_t tiny = 1;

Answer ask(Prover& prover, Mark side, const Grid::Position& position) {
  Budget budget(no_hurry);
  return prover.wins(side, position, budget).value();
}

// Both questions with either side to move. The move that comes with an answer must bear it out.
// Returns how many of the four were wins.
template <class Truth>
int check_answers(const Grid& grid, Prover& prover, Grid::Position position, const Truth& wins) {
  int won = 0;
  for (const Mark mover : both_marks) {
    position.to_move = mover;
    for (const Mark side : both_marks) {
      const Answer answer = ask(prover, side, position);
      EXPECT_EQ(answer.wins, wins(side, position));
      won += answer.wins ? 1 : 0;
      if (answer.wins != (side == mover)) continue;
      EXPECT_TRUE(!answer.wins || answer.move != Move());
      const Move move = answer.move == Move() ? legal_moves(grid, position)[0] : answer.move;
      EXPECT_EQ(wins(side, played(grid, position, move)), answer.wins);
    }
  }
  return won;
}

TEST(Prover, IsRightInEveryPositionOfTheSmallestBoards) {
  for (const Grid& grid : {Grid(3, 3, 3), Grid(4, 3, 3)}) {
    Minimax minimax(grid);
    const auto prover = make_prover(grid, roomy);
    std::set<std::array<std::uint64_t, 2>> seen;
    const std::function<void(const Grid::Position&)> walk = [&](const Grid::Position& position) {
      const std::array key = {position.marks[Mark::X].words[0], position.marks[Mark::O].words[0]};
      if (position.outcome || HasFailure() || !seen.insert(key).second) return;
      check_answers(grid, *prover, position,
                    [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      for (const Move move : legal_moves(grid, position)) walk(played(grid, position, move));
    };
    walk({});
    EXPECT_EQ(seen.size(), grid.shape().is_3x3() ? 4520 : 79'563);
  }
}

TEST(Prover, AgreesWithMinimaxOnSeededPositions) {
  Random random(1);
  int wins = 0;
  for (const Grid& grid : {Grid(4, 4, 3), Grid(4, 4, 4), Grid(5, 4, 3), Grid(5, 5, 4),
                           Grid(6, 5, 4), Grid(6, 6, 4), Grid(6, 6, 5)}) {
    const std::array provers = {make_prover(grid, roomy), make_prover(grid, tiny)};
    for (int sample = 0; sample < 300 && !HasFailure(); ++sample) {
      Minimax minimax(grid);
      const Grid::Position position = quiet_position(grid, 8 + (sample % 3), random);
      for (const auto& prover : provers) {
        wins += check_answers(grid, *prover, position,
                              [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      }
    }
  }
  EXPECT_GT(wins, 500);  // Not a sample of dead draws.
}

// All of the shortcuts, and then each alone. The last has none.
std::vector<Shortcuts> choices_of_shortcuts() {
  constexpr std::array switches = {&Shortcuts::forks,        &Shortcuts::potential,
                                   &Shortcuts::pairing,      &Shortcuts::nested_lines,
                                   &Shortcuts::dominance,    &Shortcuts::twins,
                                   &Shortcuts::symmetry,     &Shortcuts::zones,
                                   &Shortcuts::free_threats, &Shortcuts::maker_breaker};
  static_assert(switches.size() == sizeof(Shortcuts));
  Shortcuts none;
  for (const auto shortcut : switches) none.*shortcut = false;
  std::vector<Shortcuts> choices(1);
  for (const auto shortcut : switches) choices.emplace_back(none).*shortcut = true;
  choices.push_back(none);
  return choices;
}

// Marks that look the same in a mirror, or else after half a turn. They may make a line.
Grid::Position symmetric_position(const Grid& grid, int empty, bool mirror, Random& random) {
  const int columns = grid.shape().columns;
  Grid::Position position;
  while (grid.empty_cells(position).count() > empty) {
    const int cell = random.pick(legal_moves(grid, position).span()).to();
    const int mirrored = cell + columns - 1 - (2 * (cell % columns));
    position.marks[position.to_move].add(cell);
    position.marks[position.to_move].add(mirror ? mirrored : grid.shape().cells() - 1 - cell);
    position.to_move = other(position.to_move);
  }
  return position;
}

TEST(Prover, EachShortcutAloneAgreesWithMinimax) {
  Random random(5);
  int wins = 0;
  for (const Grid& grid : {Grid(5, 4, 3), Grid(5, 5, 4), Grid(6, 5, 4), Grid(7, 6, 5)}) {
    std::vector<std::unique_ptr<Prover>> provers;
    for (const Shortcuts& shortcuts : choices_of_shortcuts()) {
      provers.push_back(make_prover(grid, roomy, 1, shortcuts));
    }
    provers.push_back(make_prover(grid, roomy, 4));
    for (int sample = 0; sample < 120 && !HasFailure();) {
      const Grid::Position position = sample % 3 == 0 && grid.length() > 3
                                          ? symmetric_position(grid, 11, sample % 2 == 0, random)
                                          : quiet_position(grid, 10, random);
      if (!grid.lines(position, Mark::X).empty() || !grid.lines(position, Mark::O).empty()) {
        continue;
      }
      Minimax minimax(grid);
      for (const auto& prover : provers) {
        wins += check_answers(grid, *prover, position,
                              [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      }
      ++sample;
    }
  }
  EXPECT_GT(wins, 2000);
}

// With lines of five, late positions are mostly dead. These are early enough for both to happen.
TEST(Prover, TheOtherShortcutsChangeNoAnswerThatPairingGives) {
  Random random(7);
  const Grid grid(9, 8, 5);
  const std::array provers = {make_prover(grid, roomy), make_prover(grid, roomy, 2)};
  Shortcuts few = choices_of_shortcuts().back();
  few.pairing = few.forks = true;
  const auto plain = make_prover(grid, roomy, 1, few);
  int wins = 0;
  for (int sample = 0; sample < 150 && !HasFailure(); ++sample) {
    const Grid::Position position = quiet_position(grid, 26 + (sample % 8), random);
    for (const auto& prover : provers) {
      wins += check_answers(grid, *prover, position, [&](Mark side, const auto& p) {
        return p.outcome ? p.outcome == win_for(side) : ask(*plain, side, p).wins;
      });
    }
  }
  EXPECT_GT(wins, 60);
}

// Where minimax cannot finish, an answer must still follow from the answers after each move.
TEST(Prover, AgreesWithItselfOneMoveOn) {
  Random random(2);
  for (const Grid& grid :
       {Grid(5, 5, 4), Grid(6, 5, 4), Grid(6, 6, 4), Grid(7, 7, 5), Grid(9, 8, 5)}) {
    const auto prover = make_prover(grid, roomy);
    const auto second = make_prover(grid, 1 << 16);
    const auto one_move_on = [&](Mark side, const Grid::Position& position) {
      if (position.outcome) return position.outcome == win_for(side);
      const bool attacking = position.to_move == side;
      const MoveList moves = legal_moves(grid, position);
      return attacking == std::any_of(moves.begin(), moves.end(), [&](Move move) {
               const Grid::Position next = played(grid, position, move);
               return attacking == (next.outcome ? next.outcome == win_for(side)
                                                 : ask(*second, side, next).wins);
             });
    };
    for (int sample = 0; sample < 40 && !HasFailure(); ++sample) {
      const int empty = std::min(grid.shape().cells() / 2, 18) + (sample % 9);
      check_answers(grid, *prover, quiet_position(grid, empty, random), one_move_on);
    }
  }
}

TEST(Prover, AgreesWithMinimaxOnAWideBoard) {
  Random random(4);
  const Grid grid(6, 11, 5);
  for (const int threads : {1, 2}) {
    const auto prover = make_prover(grid, roomy, threads);
    for (int sample = 0; sample < 100 && !HasFailure(); ++sample) {
      Minimax minimax(grid);
      check_answers(grid, *prover, quiet_position(grid, 9, random),
                    [&](Mark side, const auto& p) { return minimax.wins(side, p); });
    }
  }
}

TEST(Prover, FollowsALongGameToItsEndInsteadOfGivingUp) {
  const Grid grid(4, 19, 4);
  Budget budget(no_hurry, 20'000);
  EXPECT_FALSE(make_prover(grid, roomy)->wins(Mark::X, {}, budget));
  EXPECT_GE(budget.used(), 20'000);
}

TEST(Prover, LearnsNothingFalseFromASearchThatIsCutShort) {
  for (const auto& [grid, wins] : {std::pair{Grid(5, 5, 4), false}, {Grid(6, 5, 4), true}}) {
    const auto prover = make_prover(grid, roomy);
    std::optional<Answer> answer;
    for (std::uint64_t nodes = 1; !answer; nodes += 7) {
      Budget budget(no_hurry, nodes);
      answer = prover->wins(Mark::X, {}, budget);
    }
    EXPECT_EQ(answer->wins, wins);
  }
}

}  // namespace
}  // namespace ttt
