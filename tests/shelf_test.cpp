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

TEST(Shelf, AChoiceAfterTheEndStartsTheNextGame) {
  Driver driver(LinkFields{{"level", "random"}});
  driver.script(x_wins);
  const ShelfEntry before = driver.shelf().games.at(0);
  driver.set_level(Level::Easy);  // An element's attribute leaves the board.
  EXPECT_EQ(driver.moves(), x_wins);
  driver.choose("level", "hard");
  EXPECT_EQ(driver.moves(), "");
  EXPECT_EQ(driver.snapshot().computer, "hard");
  EXPECT_THAT(driver.words(), Not(HasSubstr("next game")));
  EXPECT_EQ(driver.shelf().games.at(0), before);
  EXPECT_EQ(driver.score(), "1-0-0");
}

TEST(Shelf, ASeatHasThePointsAndANameIsItsLabel) {
  Driver driver({{"players", "2"}, {"name1", "Ann"}, {"name2", "Bo"}});
  driver.script(cat(x_wins, " new ", x_wins));
  driver.choose("name1", "Anna");
  EXPECT_EQ(driver.snapshot().status, "Anna wins!");
  EXPECT_EQ(driver.score(), "2-0-0");
  driver.choose("players", "1");
  EXPECT_EQ(driver.score(), "0-0-0");
  driver.choose("players", "2");
  EXPECT_EQ(driver.score(), "2-0-0");
  driver.enter("reset/games/1");
  driver.choose("name1", "Cy");
  EXPECT_EQ(driver.score(), "0-0-0");
}

TEST(Shelf, TwoPeopleTakeTurnsToStart) {
  Driver driver;
  driver.enter("players/go 1/go 2 Ann/go 3 Bo/leave");
  for (const char* status : {"Ann's move (X).", "Bo's move (O).", "Ann's move (X)."}) {
    EXPECT_EQ(driver.snapshot().status, status);
    driver.enter("5/new/new");
  }
}

TEST(Shelf, ChoosingAGameGoesOnWithItsUnfinishedOne) {
  Driver driver(LinkFields{{"game", "ultimate"}});
  driver.script("E5 D4 A1 B2");
  driver.choose("game", "gomoku");
  driver.choose("level", "master");
  driver.choose("game", "ultimate");
  EXPECT_THAT(driver.words(), HasSubstr("unfinished game: Ultimate against master."));
  driver.choose("game", "ultimate");
  EXPECT_EQ(driver.moves(), "E5 D4 A1 B2");
}

TEST(Shelf, APastedPositionKeepsThePlayers) {
  for (const LinkFields& fields : {two_people, LinkFields{{"level", "master"}}}) {
    Driver driver(fields);
    const Seat before = driver.current_game().opponent;
    driver.open(open_text("X../.O./...", "classic"));
    EXPECT_EQ(driver.current_game().opponent, before);
    EXPECT_EQ(driver.settings().opponent, before);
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
  EXPECT_FALSE(driver.settings().opponent.is_computer());
  driver.visit({{"moves", "A1,B2"}});
  driver.type("C3");
  EXPECT_THAT(shelved_moves(driver), ElementsAre("A1 B2 C3", "C1"));
  driver.enter("new");
  EXPECT_EQ(driver.snapshot().computer, "medium");
  driver.enter("games/2");
  EXPECT_FALSE(driver.settings().opponent.is_computer());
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

TEST(Shelf, ItDropsTheOldestButNoneInWhichAFriendWaits) {
  Driver driver(two_people);
  driver.open_turn_link(read_fields("turn=O&game=classic&first=X&moves=C3&revision=1&id=123456"));
  driver.script("leave 1 4 2 5 3");
  for (int game = 0; game < 500; ++game) driver.script("new 5 6 7");
  driver.script("new 4 1 5 2 7 3");
  driver.enter("review/try/B3");
  const Names moves = shelved_moves(driver);
  ASSERT_EQ(moves.size(), 500);
  EXPECT_EQ(moves[1], "B1 A1 B2 A2 C1 A3");
  EXPECT_EQ(moves.back(), "C3");
  EXPECT_EQ(driver.score(), "2-1-0");
  driver.enter("games/older");
  EXPECT_EQ(driver.snapshot().items.size(), 50);
}

TEST(Shelf, AnotherStoreIsTakenInOnce) {
  std::string phone;
  std::string app;
  Driver there(two_people, 1);
  there.script(cat(x_wins, " new ", x_wins, " new 5"));
  there.enter("games/delete 3/y");
  there.sync(phone);
  Driver here(two_people, 2);
  here.script("4 1 5 2 7 3");
  here.sync(app);
  for (int times = 0; times < 2; ++times) {
    here.absorb(Store::Shelf, phone);
    here.sync(app);
    EXPECT_EQ(here.score(), "2-1-0");
    EXPECT_EQ(read_shelf(app).games.size(), 3);
  }
}

TEST(Shelf, Version2KeepsEveryScore) {
  const std::string game =
      "tictactoe 1\ngame: classic\nfirst: X\nmoves: A1 B1 A2 B2 A3\nplayers: 2\n";
  std::string store =
      cat("tictactoe shelf 2\n=== preferences\nplayers: 2\nfirst: you\nname1: Ann\nname2: Bo\n"
          "=== series 5 3 0 0 0\nclassic people #Cy#Di#\n=== series 6 0 4 0 0\nclassic people "
          "#Ann#Bo#\n"
          "=== game 1 5 9 won\n",
          game, "name1: Cy\nname2: Di\nmark: X\n=== game 2 6 8 won\n", game,
          "name1: Ann\nname2: Bo\nmark: X\n");
  Driver driver(1);
  driver.sync(store);
  driver.go_home();
  EXPECT_EQ(driver.score(), "1-4-0");
  driver.enter("games/1/new");
  EXPECT_EQ(driver.score(), "4-0-0");
  EXPECT_EQ(driver.snapshot().status, "Cy's move (X).");
  driver.enter("leave");
  EXPECT_EQ(driver.snapshot().status, "Ann wins!");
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
        "moves: B2 A1\nplayers: 1\nmark: X\nlevel: hard\n=== 7 1\ntictactoe 1\ngame: chess\n",
        "tictactoe shelf 3\n=== preferences\ngame: classic\nplayers: 1\nlevel: hard\nfirst: "
        "you\nother-first: turns\n"
        "=== score 7 1 0 0 0 0 8\nclassic computer\n=== game 8 7 0 open\ntictactoe 1\ngame: "
        "classic\n"
        "first: X\nmoves: B2 A1\nplayers: 1\nmark: X\nlevel: hard\n=== 7 1\ntictactoe 1\ngame: "
        "chess\n"}) {
    Driver driver;
    std::string store = stored;
    driver.sync(store);
    driver.sync(store);
    EXPECT_THAT(store, testing::EndsWith("=== 7 1\ntictactoe 1\ngame: chess\n"));
    EXPECT_THROW(driver.merge(Store::Shelf, "tictactoe shelf 4\n"), NewerStore);
    EXPECT_THROW(driver.merge(Store::Shelf, "junk"), InvalidInput);
    EXPECT_THAT(driver.list(),
                ElementsAre("Classic against hard: 2 moves. Not finished. Score 1-0."));
    EXPECT_EQ(read_shelf(stored).preferences->opponent.level, Level::Hard);
  }
}

}  // namespace
}  // namespace ttt
