// Games, preferences and scores at home.
#include "driver.hpp"

namespace ttt {
namespace {

constexpr const char* x_wins = "A1 B1 A2 B2 A3";

Names shelved_moves(const Driver& driver) {
  Names all;
  for (const ShelfEntry& entry : driver.shelf().games) all.emplace_back(entry.value_of("moves"));
  return all;
}

TEST(Shelf, TheScoreIsThatOfAllTabs) {
  std::string store;
  Driver one(two_people, 1);
  one.script(x_wins);
  one.sync(store);
  Driver two({}, 2);
  two.sync(store);
  two.restore(one.bookmark());
  for (int game = 0; game < 3; ++game) two.script(cat("new ", x_wins));
  two.sync(store);
  Driver reloaded({}, 3);
  reloaded.sync(store);
  reloaded.restore(one.bookmark());
  EXPECT_EQ(reloaded.score(), "4-0-0");
}

TEST(Shelf, PreferencesNeverRewriteAFinishedGame) {
  Driver driver(LinkFields{{"level", "random"}});
  driver.script(x_wins);
  const ShelfEntry before = driver.shelf().games.at(0);
  for (const char* setting : {"level=master", "mark=O", "first=computer", "name1=Ann"}) {
    driver.choose(split(setting, "=")[0], split(setting, "=")[1]);
    EXPECT_EQ(driver.shelf().games.at(0), before) << setting;
    EXPECT_EQ(driver.moves(), x_wins);
  }
  EXPECT_THAT(driver.link(), HasSubstr("level=random"));
  driver.type("new");
  EXPECT_EQ(driver.current_game().opponent.level, Level::Master);
  EXPECT_EQ(driver.current_game().mark, Mark::O);
  EXPECT_EQ(driver.score(), "1-0-0");
}

TEST(Shelf, OtherPlayersStartANewScoreAndTheOldOneWaits) {
  Driver driver({{"players", "2"}, {"name1", "Ann"}, {"name2", "Bo"}});
  driver.script(x_wins);
  driver.choose("name1", "Cy");
  driver.choose("name2", "Di");
  driver.choose("mark", "O");
  driver.choose("mark", "X");
  driver.script(cat("new ", x_wins));
  EXPECT_EQ(driver.snapshot().status, "Cy wins!");
  EXPECT_EQ(driver.score(), "1-0-0");
  EXPECT_THAT(driver.list(), ElementsAre(HasSubstr("Cy and Di"), HasSubstr("Ann and Bo")));
  driver.choose("players", "1");
  EXPECT_EQ(driver.score(), "0-0-0");
  driver.choose("players", "2");
  EXPECT_EQ(driver.score(), "1-0-0");
  driver.type("reset");
  driver.choose("game", "misere");
  driver.choose("game", "classic");
  EXPECT_EQ(driver.score(), "0-0-0");
}

TEST(Shelf, ChoosingAGameGoesOnWithItsUnfinishedOne) {
  Driver driver(LinkFields{{"game", "ultimate"}});
  driver.script("E5 D4 A1 B2");
  driver.choose("game", "gomoku");
  for (int times = 0; times < 2; ++times) {
    driver.choose("game", "ultimate");
    EXPECT_EQ(driver.moves(), "E5 D4 A1 B2");
    EXPECT_THAT(driver.words(), HasSubstr("Going on with your unfinished game"));
  }
}

TEST(Shelf, APastedPositionKeepsThePlayers) {
  for (const LinkFields& fields : {two_people, LinkFields{{"level", "master"}}}) {
    Driver driver(fields);
    const Seat before = driver.current_game().opponent;
    driver.open(open_text("X../.O./...", "classic"));
    EXPECT_EQ(driver.current_game().opponent, before);
    EXPECT_EQ(driver.preferences().opponent, before);
  }
}

TEST(Shelf, ALinksGameIsYoursOnlyOnceYouPlayOn) {
  Driver driver(two_people);
  driver.script("C1");
  driver.visit({{"moves", "A1"}, {"level", "master"}});
  driver.settle();
  driver.enter("review/leave");
  driver.end_visit();
  EXPECT_EQ(driver.moves(), "C1");
  EXPECT_THAT(shelved_moves(driver), ElementsAre("C1"));
  EXPECT_FALSE(driver.preferences().opponent.is_computer());
  driver.visit({{"moves", "A1,B2"}});
  driver.type("C3");
  EXPECT_THAT(shelved_moves(driver), ElementsAre("A1 B2 C3", "C1"));
  driver.enter("new/games/2");
  EXPECT_FALSE(driver.preferences().opponent.is_computer());
  EXPECT_THROW(driver.visit({{"length", "8"}, {"moves", "A1,B2"}}), InvalidInput);
}

TEST(Shelf, TryingAgainKeepsTheLostGameAndItsPoint) {
  Driver driver;
  driver.script("A2 B2 C1 A1 B3 C3");
  driver.enter("review/try/C3");
  EXPECT_THAT(driver.moves(), testing::StartsWith("A2 B2 C1 A1 C3"));
  EXPECT_EQ(driver.score(), "0-1-0");
  driver.enter("games/2");
  EXPECT_EQ(driver.moves(), "A2 B2 C1 A1 B3 C3");
  EXPECT_EQ(driver.score(), "0-1-0");
}

TEST(Shelf, ItHoldsFiftyAndTheScoreOfAll) {
  Driver driver(two_people);
  for (int game = 0; game < 60; ++game) driver.script("1 4 2 5 3 new");
  EXPECT_EQ(shelved_moves(driver).size(), 50);
  driver.enter("games/50");
  EXPECT_EQ(driver.score(), "60-0-0");
}

TEST(Shelf, AnUnfinishedGameOutlastsFinishedAndBarelyBegunOnes) {
  Driver driver({{"players", "2"}, {"game", "gomoku"}});
  driver.script("H8");
  driver.choose("game", "classic");
  for (int game = 0; game < 50; ++game) driver.script("1 4 2 5 3 new");
  for (int game = 0; game < 50; ++game) driver.script("5 new");
  EXPECT_THAT(shelved_moves(driver), testing::Contains("H8"));
  for (int game = 0; game < 49; ++game) driver.script("1 2 3 4 new");
  for (int game = 0; game < 5; ++game) driver.script("1 4 2 5 3 new 5 new");
  EXPECT_THAT(shelved_moves(driver), testing::Contains("A1 A2 A3 B1").Times(49));
}

TEST(Shelf, TheListTellsOfEachGameAndDeletesOne) {
  Driver driver(two_people);
  std::int64_t time = 1'800'000'000'000;  // 2027-01-15, 08:00 UTC.
  driver.set_clock({[&time] { return time; }, 90});
  driver.script("1 2 3 5 4 6 8 7 9 new");
  time += 86'400'000;
  driver.script("5");
  EXPECT_THAT(
      driver.list(),
      ElementsAre(
          HasSubstr("On the board now. 1 move. Not finished. Score 0-0, 1 tie. Today, 09:30."),
          HasSubstr("It's a tie! Score 0-0, 1 tie. 2027-01-15, 09:30.")));
  driver.enter("games/delete 2/n");
  EXPECT_EQ(driver.snapshot().items.size(), 2);
  driver.enter("delete 2/y/delete 1/yes/leave");
  EXPECT_THAT(driver.list(), IsEmpty());
  EXPECT_EQ(driver.moves(), "");
  EXPECT_EQ(driver.score(), "0-0-1");
}

TEST(Shelf, AScoreNeedsNoGameToHoldIt) {
  Driver driver;
  driver.open(open_text("tictactoe 1\ngame: misere\nscore: 4 0 0", "classic"));
  driver.choose("game", "morris");
  driver.choose("game", "misere");
  EXPECT_EQ(driver.score(), "4-0-0");
}

TEST(Shelf, WhatCouldNotBeWrittenIsWrittenLater) {
  std::string store;
  Driver driver(two_people);
  for (const bool can_write : {true, false, false, true}) {
    driver.script(cat("new ", x_wins));
    driver.merge(Store::Shelf, store);
    if (can_write) driver.sync(store);
    EXPECT_EQ(driver.has_changed(Store::Shelf), !can_write);
  }
  EXPECT_EQ(read_shelf(store).games.size(), 4);
}

// Never change these texts: they must open in every release.
TEST(Shelf, EveryVersionOpensAndAnUnreadableGameStaysInTheStore) {
  for (const char* stored :
       {"tictactoe shelf 1\n=== 7 2\ntictactoe 1\ngame: classic\nfirst: X\nmoves: B2 A1\nplayers: "
        "1\n"
        "mark: X\nlevel: hard\nstarts: you\nscore: 1 0 0\n=== 7 1\ntictactoe 1\ngame: chess\n",
        "tictactoe shelf 2\n=== preferences\nplayers: 1\nlevel: hard\nfirst: you\nname1: \nname2: "
        "\n"
        "=== series 7 1 0 0 0\nclassic computer\n=== game 8 7 0 begun\ntictactoe 1\ngame: "
        "classic\nfirst: X\n"
        "moves: B2 A1\nplayers: 1\nmark: X\nlevel: hard\n=== 7 1\ntictactoe 1\ngame: chess\n"}) {
    Driver driver;
    std::string store = stored;
    driver.sync(store);
    driver.sync(store);
    EXPECT_THAT(store, testing::EndsWith("=== 7 1\ntictactoe 1\ngame: chess\n"));
    EXPECT_THROW(driver.merge(Store::Shelf, "tictactoe shelf 3\n"), NewerStore);
    EXPECT_THROW(driver.merge(Store::Shelf, "junk"), InvalidInput);
    EXPECT_THAT(driver.list(),
                ElementsAre("Classic against hard: 2 moves. Not finished. Score 1-0."));
    EXPECT_EQ(read_shelf(stored).preferences->opponent.level, Level::Hard);
  }
}

}  // namespace
}  // namespace ttt
