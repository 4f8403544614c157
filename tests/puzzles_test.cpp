// Puzzles, against naive search.
#include "coach/practice/puzzles.hpp"

#include "practice.hpp"

namespace ttt {
namespace {

// Whether the side to move can win within `plies`, by nothing but the public Game.
bool can_win(Game& game, int plies);

// Whether the move that was just played wins within `plies`, itself included.
bool has_won(Game& game, int plies) {
  if (game.outcome()) return game.outcome() == win_for(other(game.to_move()));
  bool wins = plies >= 2;
  for (std::size_t i = 0; wins && i < game.legal_moves().size(); ++i) {
    game.play(game.legal_moves()[i]);
    wins = game.outcome() ? game.outcome() == win_for(game.to_move()) : can_win(game, plies - 2);
    game.undo();
  }
  return wins;
}

bool can_win(Game& game, int plies) {
  bool wins = false;
  if (plies < 1) return false;
  for (std::size_t i = 0; !wins && i < game.legal_moves().size(); ++i) {
    game.play(game.legal_moves()[i]);
    wins = has_won(game, plies);
    game.undo();
  }
  return wins;
}

class SmallPuzzles : public testing::TestWithParam<std::string> {};

TEST_P(SmallPuzzles, HaveExactlyTheNaiveSolutionsAtEachDifficulty) {
  naive::Solver solver;
  std::set<int> difficulties;
  for (int seed = 0; seed < 18; ++seed) {
    const Puzzle puzzle = find_puzzle({GetParam(), static_cast<std::uint64_t>(seed), seed % 6}, {});
    const auto& [game, goal, plies, theme, prompt, refuted] = puzzle.exercise;
    EXPECT_THAT(move_names(game, puzzle.solutions),
                testing::UnorderedElementsAreArray(
                    naive_solutions(naive_position(game), goal, plies, solver)))
        << game.board();
    difficulties.insert(puzzle.difficulty);
  }
  EXPECT_GE(difficulties.size(), 4);
}

INSTANTIATE_TEST_SUITE_P(All, SmallPuzzles, testing::ValuesIn(small_games), test_name);

class LargePuzzles : public testing::TestWithParam<std::string> {};

TEST_P(LargePuzzles, HaveExactlyTheSolutionsOfAPlainSearch) {
  const int hardest = GetParam() == "gomoku" ? 2 : 4;  // Beyond that the plain search takes hours.
  for (int difficulty = 0; difficulty <= hardest; ++difficulty) {
    const Puzzle puzzle = find_puzzle({GetParam(), 1, difficulty}, {});
    Game game = puzzle.exercise.game;
    const int plies = puzzle.exercise.plies;
    std::vector<Move> expected;
    for (std::size_t i = 0; i < game.legal_moves().size(); ++i) {
      const Move move = game.legal_moves()[i];
      game.play(move);
      const bool loses = game.outcome()
                             ? game.outcome() == win_for(game.to_move())
                             : puzzle.exercise.goal == Goal::Save && can_win(game, plies - 1);
      if (puzzle.exercise.goal == Goal::Win ? has_won(game, plies) : !loses) {
        expected.push_back(move);
      }
      game.undo();
    }
    EXPECT_THAT(puzzle.solutions, testing::UnorderedElementsAreArray(expected)) << game.board();
  }
}

INSTANTIATE_TEST_SUITE_P(All, LargePuzzles,
                         testing::Values("5,5,4", "gomoku", "ultimate", "ultimate-majority"),
                         test_name);

// The puzzle rests on the prover. Here the play of the game itself is asked: with far more nodes,
// and by the searches that master uses.
TEST_P(LargePuzzles, ASaveHoldsAndEveryOtherMoveLoses) {
  int saves = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Puzzle puzzle = find_puzzle({GetParam(), seed, seed % 2 == 0 ? 1 : 3}, {});
    if (puzzle.exercise.goal != Goal::Save) continue;
    ++saves;
    for (const MoveAnalysis& move : analyze(puzzle.exercise.game, {1e6, nullptr, 200'000}).moves) {
      const bool is_accepted =
          std::count(puzzle.solutions.begin(), puzzle.solutions.end(), move.move) > 0;
      EXPECT_EQ(move.evaluation.value != Value::Loss, is_accepted)
          << puzzle.exercise.game.board() << ' ' << puzzle.exercise.game.to_string(move.move);
    }
  }
  EXPECT_GT(saves, 30);
}

TEST(Puzzles, ALinkToASaveThatDoesNotHoldSaysSo) {
  // O has a four, and two open threes to go on with.
  const Game lost =
      game_of("gomoku", "H3 H4 A1 H5 A4 H6 A7 K5 A10 K6 A13 K7 O1 M9 O4 M10 O7 M11 O10 H7");
  Driver driver({{"game", "gomoku"}, {"puzzle", "save2"}, {"board", lost.board()}});
  driver.settle();
  EXPECT_EQ(driver.snapshot().status, "This position is lost, whatever you play.");
  EXPECT_EQ(driver.snapshot().game.board(), lost.board());
}

TEST(Puzzles, NoneComesTwiceInARun) {
  Driver driver(LinkFields{{"game", "morris"}});
  driver.enter("puzzle 1");
  std::set<std::string> boards;
  for (int number = 0; number < 20; ++number) {
    EXPECT_TRUE(boards.insert(driver.snapshot().game.board()).second);
    solve_on_board(driver);
    driver.enter("next");
  }
}

TEST(Puzzles, ARightSaveIsNotToldAsAnError) {
  const Exercise exercise{game_of("classic", "A1 A2 B2 C3"), Goal::Save};
  for (const Move move : solutions_of(exercise, {})) {
    EXPECT_THAT(judge_move(exercise, move, true, {}).explanation.sentence.text(),
                Not(HasSubstr("miss")));
  }
}

TEST(Puzzles, AThemeIsKept) {
  const Puzzle puzzle = find_puzzle({"classic", 3, 0, Theme::Fork}, {});
  for (const Move move : puzzle.solutions) {
    naive::Game twin =
        naive_position(puzzle.exercise.game).after(puzzle.exercise.game.to_string(move));
    twin.turn = twin.turn == 'X' ? 'O' : 'X';
    naive::Solver solver;
    EXPECT_GE(naive_solutions(twin, Goal::Win, 1, solver).size(), 2);
  }
  EXPECT_THROW(find_puzzle({"classic", 3, 0, Theme::OpenThree}, {}), InvalidInput);
}

TEST(Puzzles, EveryRightAnswerIsTakenAndTheDefenceBlocks) {
  for (const std::string move : {"B1", "C1"}) {
    Driver driver({{"puzzle", "win3"}, {"board", "XO./.X./..O"}});
    driver.settle();
    driver.type(move);
    driver.finish(driver.job()->id, driver.runner.run(driver.job()->task, {}));
    EXPECT_THAT(driver.words(), HasSubstr("a fork"));
    EXPECT_EQ(driver.snapshot().annotations.threats.size(), 2);
    driver.settle();
    naive::Solver solver;
    const Names wins =
        naive_solutions(naive_position(driver.snapshot().game), Goal::Win, 1, solver);
    ASSERT_EQ(wins.size(), 1);
    driver.enter(wins[0]);
    EXPECT_TRUE(driver.can(Action::Next));
  }
}

TEST(Puzzles, TheyGetHarderWithSuccessAndEasierWithHelp) {
  Driver driver;
  driver.enter("puzzle");
  for (const std::string expected : {"puzzle=win1", "puzzle=save2", "puzzle=win3"}) {
    EXPECT_THAT(driver.link(), testing::EndsWith(expected));
    if (expected == "puzzle=win3") break;
    naive::Solver solver;
    const Goal goal = expected == "puzzle=win1" ? Goal::Win : Goal::Save;
    driver.enter(naive_solutions(naive_position(driver.snapshot().game), goal, 2, solver).at(0) +
                 "/next");
  }
  solve_on_board(driver);
  driver.enter("next");
  EXPECT_THAT(driver.link(), testing::EndsWith("puzzle=save2"));
}

TEST(Puzzles, ADayHasOnePuzzleAndItsLinkLeadsThere) {
  const auto link_of = [](const LinkFields& fields, std::uint64_t seed) {
    Driver driver({{"seed", cat(seed)}}, seed);
    driver.follow(fields);
    driver.settle();
    return driver.link();
  };
  const LinkFields day = {{"puzzle", "2030-01-31"}, {"game", "morris"}};
  EXPECT_EQ(link_of(day, 1), link_of(day, 2));
  EXPECT_NE(link_of(day, 1), link_of({{"puzzle", "2030-02-01"}, {"game", "morris"}}, 1));
  EXPECT_EQ(link_of({{"puzzle", "save4"}, {"board", "X../.O./..X"}}, 1),
            "length=0&game=classic&board=X../.O./..X&puzzle=save4");
  EXPECT_THROW(link_of({{"puzzle", "draw"}, {"board", "X../.O./..X"}}, 1), InvalidInput);
}

}  // namespace
}  // namespace ttt
