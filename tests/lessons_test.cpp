// Lessons, against naive search and a scripted learner.
#include "coach/practice/lessons.hpp"

#include "practice.hpp"

namespace ttt {
namespace {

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

TEST(Lessons, AWrongMoveKeepsTheInstructionAndIsToldWhatTheLessonTeaches) {
  Driver driver;
  driver.enter("learn 8/B3/next/A3");
  EXPECT_THAT(driver.words(), HasSubstr("With A3, your oldest mark vanished from A1."));
  EXPECT_THAT(driver.words(), HasSubstr("Win without it."));
  EXPECT_THAT(driver.snapshot().annotations.cells, ElementsAre(0));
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

}  // namespace
}  // namespace ttt
