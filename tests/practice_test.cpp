// Lessons, the exam and puzzles, against naive search and scripted learners.
#include <map>

#include "coach/practice/lessons.hpp"
#include "driver.hpp"

namespace ttt {
namespace {

// The naive rules cannot read a board, so its marks are put there by hand.
naive::Game naive_position(const Game& game) {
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

Names naive_solutions(const naive::Game& twin, Goal goal, int horizon, naive::Solver& solver) {
  Names names;
  for (const std::string& move : twin.moves()) {
    const int value = solver.move(twin, move, horizon).value;
    if (goal == Goal::Win ? value > 0 : value >= 0) names.push_back(move);
  }
  return names;
}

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

// Plays the solver's answer until the exercise on the board is done.
void solve_on_board(Driver& driver) {
  for (int moves = 0; !driver.can(Action::Next); ++moves) {
    ASSERT_LT(moves, 9) << driver.words();
    driver.enter(moves % 2 == 0 ? "show me" : "hint");
    const Snapshot now = driver.snapshot();
    ASSERT_TRUE(now.annotations.better) << driver.words();
    driver.enter(now.game.to_string(*now.annotations.better));
  }
}

class SmallPuzzles : public testing::TestWithParam<std::string> {};

TEST_P(SmallPuzzles, HaveExactlyTheNaiveSolutionsAtEachDifficulty) {
  naive::Solver solver;
  std::set<int> difficulties;
  for (int seed = 0; seed < 18; ++seed) {
    const Puzzle puzzle = find_puzzle({GetParam(), std::uint64_t(seed), seed % 6}, {});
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

TEST(Practice, ABookmarkLeadsBackToTheSameExercise) {
  for (const char* lines : {"learn 1/A3/next", "puzzle fork", "learn 1/A3/next/C1/next/A3/next"}) {
    Driver first;
    first.enter(lines);
    Driver second;
    second.restore_practice(first.practice_bookmark());
    second.settle();
    EXPECT_EQ(second.words(), first.words());
    if (!first.snapshot().open.empty()) {
      EXPECT_EQ(second.snapshot().game.board(), first.snapshot().game.board());
    }
  }
  EXPECT_EQ(Driver().practice_bookmark(), "");
}

TEST(Lessons, AreDoneOnlyWhenSolved) {
  Driver driver;
  driver.enter("learn 1/A3/next/C1/next/C1");
  EXPECT_THAT(driver.merge(Store::Progress, ""), Not(HasSubstr("lesson-win")));
  driver.enter("A3");
  EXPECT_THAT(driver.merge(Store::Progress, ""), HasSubstr("lesson-win 1"));
}

TEST(Lessons, AForkIsPraisedUntilTheNextMove) {
  Driver driver;
  driver.enter("learn 3/C1");
  EXPECT_THAT(driver.words(), HasSubstr("With C1, you make a fork"));
  EXPECT_THAT(driver.snapshot().open, Not(IsEmpty()));
}

TEST(Lessons, AnAnswerTypedDuringAPunishmentIsKept) {
  Driver driver;
  driver.enter("learn 2");
  driver.type("C3");
  driver.finish(driver.job()->id, driver.runner.run(driver.job()->task, {}));
  driver.type("A3");
  driver.settle();
  EXPECT_EQ(driver.snapshot().status, "Solved!");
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
    EXPECT_THAT(driver.snapshot().link, testing::EndsWith(expected));
    if (expected == "puzzle=win3") break;
    naive::Solver solver;
    const Goal goal = expected == "puzzle=win1" ? Goal::Win : Goal::Save;
    driver.enter(naive_solutions(naive_position(driver.snapshot().game), goal, 2, solver).at(0) +
                 "/next");
  }
  solve_on_board(driver);
  driver.enter("next");
  EXPECT_THAT(driver.snapshot().link, testing::EndsWith("puzzle=save2"));
}

TEST(Puzzles, ADayHasOnePuzzleAndItsLinkLeadsThere) {
  const auto link_of = [](const LinkFields& fields, std::uint64_t seed) {
    Driver driver({{"seed", cat(seed)}}, seed);
    driver.follow(fields);
    driver.settle();
    return driver.snapshot().link;
  };
  const LinkFields day = {{"puzzle", "2030-01-31"}, {"game", "morris"}};
  EXPECT_EQ(link_of(day, 1), link_of(day, 2));
  EXPECT_NE(link_of(day, 1), link_of({{"puzzle", "2030-02-01"}, {"game", "morris"}}, 1));
  EXPECT_EQ(link_of({{"puzzle", "save4"}, {"board", "X../.O./..X"}}, 1),
            "game=classic&board=X../.O./..X&puzzle=save4");
  EXPECT_THROW(link_of({{"puzzle", "draw"}, {"board", "X../.O./..X"}}, 1), InvalidInput);
}

TEST(Lessons, AnswersAreThoseOfNaiveSearch) {
  for (const Lesson& lesson : all_lessons()) {
    naive::Solver solver;
    for (const Exercise& exercise : lesson.exercises) {
      const Names found = move_names(exercise.game, solutions_of(exercise, {}));
      EXPECT_THAT(found, Not(IsEmpty())) << exercise.prompt;
      if (!is_solved(exercise.game) || exercise.goal > Goal::Save) continue;
      const int horizon = exercise.goal == Goal::Win ? exercise.plies : 9;
      EXPECT_THAT(found, testing::UnorderedElementsAreArray(naive_solutions(
                             twin_of(exercise.game), exercise.goal, horizon, solver)));
      EXPECT_LT(found.size(), exercise.game.legal_moves().size()) << exercise.prompt;
    }
  }
}

// What the lessons on openings, forks and traps say in so many words.
TEST(Lessons, TheirClaimsHold) {
  naive::Solver solver;
  const auto safe = [&](std::string_view moves) {
    return naive_solutions(twin_of(game_of("classic", moves)), Goal::Save, 9, solver);
  };
  EXPECT_THAT(safe("B2"), ElementsAre("A1", "A3", "C1", "C3"));
  for (const char* first : {"A1", "A3", "C1", "C3"}) EXPECT_THAT(safe(first), ElementsAre("B2"));
  for (const char* first : {"A2", "B1", "B3", "C2"}) {
    EXPECT_THAT(safe(first), testing::Contains("B2"));
  }
  const auto forks_after = [&](std::string_view moves) {
    naive::Game twin = twin_of(game_of("classic", moves));
    twin.turn = 'X';
    return naive_solutions(twin, Goal::Win, 3, solver);
  };
  EXPECT_THAT(forks_after("A2 B2 B1"), ElementsAre("A1"));
  EXPECT_THAT(forks_after("A1 B2 C3"), ElementsAre("A3", "C1"));
  EXPECT_THAT(forks_after("B2 A1 C3"), Not(IsEmpty()));
  const std::vector<Lesson> lessons = all_lessons();
  for (const Exercise& trap : lessons[5].exercises) {
    for (const Move move : solutions_of(trap, {})) {
      EXPECT_EQ(solver.move(twin_of(trap.game), trap.game.to_string(move)).value, 0);
      const Feedback feedback = judge_move(trap, move, true, {});
      const naive::Game twin = twin_of(trap.game).after(trap.game.to_string(move));
      EXPECT_EQ(solver.move(twin, trap.game.to_string(feedback.replies.at(0))).value, -1);
    }
  }
}

TEST(Lessons, AWrongMoveIsPunishedOnTheBoardAndTakenBack) {
  Driver driver;
  driver.enter("learn 2");
  const std::string before = driver.snapshot().game.board();
  driver.type("C3");
  Names boards;
  while (const std::optional<Job> job = driver.job()) {
    driver.finish(job->id, driver.runner.run(job->task, {}));
    boards.push_back(driver.snapshot().game.board());
  }
  EXPECT_THAT(boards, ElementsAre("OO./.X./..X O", "OOO/.X./..X", before));
  EXPECT_THAT(driver.words(), HasSubstr("C3 does not block the line"));
  EXPECT_THAT(driver.snapshot().status, testing::StartsWith("Try again."));
  EXPECT_THAT(driver.snapshot().open, Not(IsEmpty()));
  driver.enter("leave");
  EXPECT_EQ(driver.snapshot().title, "Learn");
}

TEST(Lessons, AllCanBePlayedThroughAndAreRemembered) {
  Driver driver;
  driver.limits = {0.01};
  driver.enter("learn 1");
  for (const Lesson& lesson : all_lessons()) {
    for (std::size_t i = 0; i < lesson.exercises.size(); ++i) {
      solve_on_board(driver);
      driver.enter("next");
    }
    EXPECT_THAT(driver.words(), HasSubstr(lesson.moral));
    if (lesson.name == "trap") {
      driver.enter("next");
      EXPECT_THAT(driver.snapshot().title, HasSubstr("Exam question 1"));
      driver.enter("learn 7");
    } else if (driver.can(Action::Next)) {
      driver.enter("next");
    }
  }
  Driver later;
  later.merge(Store::Progress, driver.merge(Store::Progress, ""));
  later.enter("learn");
  std::vector<ListItem> items = later.snapshot().items;
  EXPECT_FALSE(items.back().done);
  items.pop_back();
  for (const ListItem& item : items) EXPECT_TRUE(item.done) << item.title;
}

// Has one move for each position, however that is turned, and never errs unless it is told to.
class Learner {
 public:
  explicit Learner(std::uint64_t seed) : random_(seed) {}

  std::string move_in(const naive::Game& game) {
    const auto [name, cells] = least_image(game);
    if (!habits_.contains(name)) {
      const Names safe = naive_solutions(game, Goal::Save, 9, solver);
      learn(game, safe[random_.below(static_cast<int>(safe.size()))]);
    }
    return Game().to_string(Move::place(cells[habits_[name]]));
  }

  void learn(const naive::Game& game, const std::string& move) {
    const auto [name, cells] = least_image(game);
    habits_[name] = static_cast<int>(
        std::find(cells.begin(), cells.end(), Game().parse(move).to()) - cells.begin());
  }

  // The least of the eight images, and which cell stands at each of its places.
  static std::pair<std::string, std::array<int, 9>> least_image(const naive::Game& game) {
    std::map<std::string, std::array<int, 9>> images;
    std::array<int, 9> c = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int i = 0; i < 8; ++i) {
      c = {c[6], c[3], c[0], c[7], c[4], c[1], c[8], c[5], c[2]};
      if (i == 4) c = {c[2], c[1], c[0], c[5], c[4], c[3], c[8], c[7], c[6]};
      std::string image;
      for (const int cell : c) image += game.cells[cell];
      images[image] = c;
    }
    return *images.begin();
  }

  // Answers `most` questions at most. Returns the positions that were put.
  std::vector<naive::Game> sit_exam(Driver& driver, int most) {
    std::vector<naive::Game> asked;
    driver.enter("exam");
    while (!driver.snapshot().open.empty() && std::ssize(asked) < most) {
      asked.push_back(naive_position(driver.snapshot().game));
      driver.enter(move_in(asked.back()) + "/next");
    }
    return asked;
  }

  // Collects the positions where it could choose a losing move, against every opponent.
  void face_everything(const naive::Game& game, std::map<std::string, naive::Game>& risky) {
    if (!game.outcome.empty()) return;
    if (game.turn == 'O') {
      for (const std::string& move : game.moves()) face_everything(game.after(move), risky);
      return;
    }
    if (!naive_solutions(game, Goal::Win, 1, solver).empty()) return;
    const Names blocks = naive_solutions(game, Goal::Save, 2, solver);
    if (blocks.size() < game.moves().size()) {
      return face_everything(game.after(blocks.at(0)), risky);
    }
    if (naive_solutions(game, Goal::Save, 9, solver).size() < blocks.size()) {
      risky.emplace(least_image(game).first, game);
    }
    face_everything(game.after(move_in(game)), risky);
  }

  static inline naive::Solver solver;

 private:
  Random random_;
  std::map<std::string, int> habits_;
};

std::map<std::string, naive::Game> risks_of(Learner& learner) {
  std::map<std::string, naive::Game> risky;
  for (const char first : {'X', 'O'}) learner.face_everything(naive::Game("classic", first), risky);
  return risky;
}

TEST(Exam, APerfectLearnerPassesHavingMetEveryRisk) {
  for (int seed = 0; seed < 8; ++seed) {
    Learner learner(seed);
    Driver driver;
    std::set<std::string> asked;
    const std::vector<naive::Game> positions = learner.sit_exam(driver, 100);
    for (const naive::Game& game : positions) asked.insert(Learner::least_image(game).first);
    EXPECT_THAT(driver.words(), HasSubstr(cat("in all ", asked.size(), " positions")));
    EXPECT_EQ(positions.size(), asked.size());
    for (const auto& [name, game] : risks_of(learner)) EXPECT_TRUE(asked.contains(name)) << name;
  }
}

// The length depends on the learner's own moves, since each must be followed up.
TEST(Exam, ItTakesTwelveToTwentyFivePositionsOfSomeoneWhoFollowsTheHints) {
  for (int seed = 0; seed < 8; ++seed) {
    Driver driver(LinkFields{{"seed", cat(seed)}});
    int positions = 0;
    for (driver.enter("exam"); !driver.snapshot().open.empty(); ++positions) {
      const Game game = driver.snapshot().game;
      driver.enter(game.to_string(analyze(game).moves.front().move) + "/next");
    }
    EXPECT_GE(positions, 12);
    EXPECT_LE(positions, 25);
  }
}

TEST(Exam, AnySingleLosingHabitFailsAndComesBackTurned) {
  Learner perfect(1);
  for (const auto& [name, game] : risks_of(perfect)) {
    for (const std::string& move : game.moves()) {
      if (Learner::solver.move(game, move).value >= 0) continue;
      Learner learner = perfect;
      learner.learn(game, move);
      Driver driver;
      const std::vector<naive::Game> asked = learner.sit_exam(driver, 28);
      ASSERT_EQ(asked.size(), 28) << name << ' ' << move;
      EXPECT_EQ(Learner::least_image(asked.back()).first, name);
      EXPECT_THAT(driver.merge(Store::Progress, ""), Not(HasSubstr("exam-passed")));
    }
  }
}

TEST(Exam, APassStaysDuringARetake) {
  Learner learner(2);
  Driver driver;
  learner.sit_exam(driver, 100);
  learner.sit_exam(driver, 3);
  driver.enter("learn");
  EXPECT_TRUE(driver.snapshot().items.back().done);
}

TEST(Exam, ItCanBeLeftAndResumed) {
  Learner learner(2);
  Driver whole;
  const std::size_t all = learner.sit_exam(whole, 100).size();
  Driver first;
  learner.sit_exam(first, 5);
  Driver second;
  second.merge(Store::Progress, first.merge(Store::Progress, ""));
  EXPECT_EQ(learner.sit_exam(second, 100).size(), all - 5);
  EXPECT_EQ(second.merge(Store::Progress, ""), "tictactoe progress 1\nexam-passed 1\n");
}

}  // namespace
}  // namespace ttt
