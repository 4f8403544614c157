// The coach as a player meets it, through the controller.
#include "driver.hpp"

namespace ttt {
namespace {

std::string board_of(const Driver& driver) { return driver.snapshot().game.board(); }

TEST(Coaching, AHintDrawsWhatItSaysAndCanBeSteppedThrough) {
  Driver driver(two_people);
  driver.enter("B2/A2/hint");
  EXPECT_THAT(driver.words(),
              HasSubstr("Hint: With A1, you threaten to win, and a fork will follow."));
  EXPECT_EQ(driver.snapshot().annotations.better, Move::place(0));
  EXPECT_EQ(driver.snapshot().annotations.threats.size(), 1);
  EXPECT_FALSE(driver.can(Action::Rescue));
  EXPECT_THAT(refusal<IllegalMove>([&] { driver.enter("rescue"); }), HasSubstr("a lost game"));
  driver.enter("why/forward");
  EXPECT_THAT(driver.words(), HasSubstr("O must block at C3."));
  driver.enter("forward/forward/forward");
  EXPECT_EQ(driver.snapshot().game.outcome(), Outcome::XWins);
  driver.type("leave");
  EXPECT_THAT(driver.words(), HasSubstr("Hint: With A1"));
  EXPECT_EQ(driver.moves(), "B2 A2");
  driver.enter("why/C3");
  EXPECT_EQ(driver.moves(), "B2 A2 C3");
  EXPECT_THAT(driver.words(), Not(HasSubstr("Hint")));
}

TEST(Coaching, AHintInALostPositionOffersToGoBack) {
  Driver driver(two_people);
  driver.enter("B2/A2/A1/C3/C1/hint");
  EXPECT_THAT(driver.words(), HasSubstr("Hint: X has two ways to win, and A3 blocks only one."));
  EXPECT_EQ(driver.snapshot().annotations.threats.size(), 2);
  driver.enter("rescue");
  EXPECT_EQ(driver.moves(), "B2");
  EXPECT_THAT(driver.words(), HasSubstr("Back at move 1. Find a better move than A2."));
  driver.enter("games/2");
  EXPECT_EQ(driver.moves(), "B2 A2 A1 C3 C1");
}

TEST(Coaching, ValuesOfALargeGameAreTheBestFew) {
  Driver driver({{"players", "2"}, {"game", "4,4,3"}});
  driver.limits = no_hurry;
  driver.enter("B2/A1/values");
  EXPECT_EQ(driver.snapshot().badges.size(), 5);
  EXPECT_THAT(driver.words(), HasSubstr("other moves"));
}

TEST(Coaching, WhereMostMovesLoseTheHintNamesTheThreat) {
  Driver driver(
      {{"players", "2"}, {"game", "gomoku"}, {"moves", "H8 I7 I6 G6 J8 H7 G7 I8 F5 I9 I10 J7"}});
  driver.limits = {1e6, nullptr, 3'000'000};
  driver.enter("values/hint");
  EXPECT_THAT(driver.words(), HasSubstr("Hint: O threatens a winning attack from J9;"));
  EXPECT_THAT(driver.snapshot().annotations.cells,
              testing::Contains(Game("gomoku").parse("J9").to()));
  EXPECT_THAT(driver.words(), Not(HasSubstr("or less")));
  EXPECT_THAT(driver.snapshot().legend, HasSubstr("estimate"));
}

TEST(Coaching, TheLegendExplainsABareSignOnlyWhereThereIsOne) {
  for (const auto& [game, is_bare] : {std::pair{"qubic", true}, {"classic", false}}) {
    Driver driver({{"players", "2"}, {"game", game}});
    driver.limits = {1e6, nullptr, 2000};
    driver.enter("values");
    EXPECT_EQ(driver.snapshot().legend.find("+ wins") != std::string::npos, is_bare) << game;
  }
}

TEST(Coaching, AReviewOpensAtTheTurningPointAndLeadsToTheOtherMoments) {
  Driver driver(two_people);
  driver.enter("B2/A2/C2/C1/A1/B1/C3/review");
  EXPECT_THAT(driver.words(), HasSubstr("O's move 3, B1, decided the game."));
  EXPECT_EQ(driver.snapshot().steps.at(5).heading, "3. O B1: mistake.");
  for (const std::size_t step : {1, 2, 5}) {
    driver.enter("moment");
    EXPECT_EQ(driver.snapshot().step, step);
  }
}

TEST(Coaching, AReviewKeepsTheBetterMoveUntilItIsAskedFor) {
  Driver driver(two_people);
  driver.enter("5/2/1/9/7/4/3/review");
  EXPECT_THAT(driver.words(), HasSubstr("A2 lets X make a fork."));
  EXPECT_THAT(driver.words(), Not(HasSubstr("corner")));
  EXPECT_FALSE(driver.snapshot().annotations.better);
  EXPECT_EQ(board_of(driver), game_of("classic", "5 2").board());
  driver.enter("why");
  EXPECT_THAT(driver.words(), HasSubstr("step 1 of 6"));
  driver.enter("leave/show");
  EXPECT_THAT(driver.words(), HasSubstr("With A1, you take a corner"));
  EXPECT_EQ(driver.snapshot().annotations.better, Move::place(0));
  EXPECT_EQ(board_of(driver), game_of("classic", "5").board());
}

TEST(Coaching, AWrongSecondTryIsRefutedOnTheBoard) {
  Driver driver(two_people);
  driver.enter("5/2/1/9/7/4/3/review/try/B1");
  EXPECT_THAT(driver.words(), HasSubstr("B1 lets X make a fork. Try again."));
  EXPECT_EQ(driver.snapshot().annotations.threats.size(), 2);
  driver.enter("why");
  EXPECT_THAT(driver.words(), HasSubstr("You play B1."));
  driver.enter("leave/C3");
  EXPECT_THAT(driver.words(), HasSubstr("Yes! With C3, you take a corner"));
  EXPECT_EQ(driver.moves(), "B2 C3");
}

TEST(Coaching, ThereIsNoSecondTryWhereAllWasLost) {
  Driver driver(two_people);
  driver.enter("5/2/1/9/7/4/3/review/go 4");
  EXPECT_THAT(driver.words(), HasSubstr("already lost"));
  EXPECT_FALSE(driver.can(Action::Try));
}

}  // namespace
}  // namespace ttt
