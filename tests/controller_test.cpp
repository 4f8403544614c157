// Seats, picks, undo, jobs and the score.
#include "driver.hpp"

namespace ttt {
namespace {

TEST(Controller, UndoTakesYourMoveAndTheReply) {
  Driver driver;
  driver.script("5 1 undo");
  EXPECT_EQ(driver.moves(), "");
  EXPECT_EQ(refusal<Error>([&] { driver.type("undo"); }), "Nothing to undo.");
  driver.type("redo");
  EXPECT_EQ(driver.moves(), "B2 A1");
  EXPECT_FALSE(driver.can(Action::Redo));
}

TEST(Controller, TheComputersOpeningIsNotUndone) {
  Driver driver(LinkFields{{"first", "computer"}});
  driver.script("5");
  EXPECT_FALSE(driver.can(Action::Undo));
  driver.type("1");
  driver.type("undo");  // While the computer thinks.
  EXPECT_EQ(driver.moves(), "B2");
  EXPECT_FALSE(driver.job());
}

TEST(Controller, TwoPeopleUndoOneMoveAndANewMoveEndsRedo) {
  Driver driver(two_people);
  driver.enter("5/1/undo");
  EXPECT_EQ(driver.moves(), "B2");
  EXPECT_THROW(driver.type("5"), IllegalMove);
  EXPECT_TRUE(driver.can(Action::Redo));
  driver.type("2");
  EXPECT_FALSE(driver.can(Action::Redo));
}

TEST(Controller, UndoAfterTheEndTakesBackThePoint) {
  Driver driver;
  driver.script("1 4 2 5 3");
  EXPECT_EQ(driver.score(), "1-0-0");
  driver.type("undo");
  EXPECT_EQ(driver.score(), "0-0-0");
  driver.enter("redo/new");
  EXPECT_EQ(driver.score(), "1-0-0");
  driver.begin({.game = "misere"});
  EXPECT_EQ(driver.score(), "0-0-0");
}

TEST(Controller, EachGameHasANewTossAndTheStarterIsX) {
  for (const std::string players : {"1", "2"}) {
    Driver driver({{"first", "toss"}, {"players", players}});
    int yours = 0;
    for (int round = 0; round < 200; ++round, driver.type("new")) {
      EXPECT_EQ(driver.current_game().game.first(), Mark::X);
      yours += driver.current_game().mark == Mark::X ? 1 : 0;
    }
    EXPECT_NEAR(yours, 100, 25);
    EXPECT_THAT(driver.words(), HasSubstr("the toss."));
  }
  for (int seed = 0; seed < 10; ++seed) {
    const Driver driver({{"first", "toss"}, {"mark", "O"}, {"seed", cat(seed)}});
    EXPECT_EQ(driver.current_game().mark, Mark::O);
  }
}

TEST(Controller, SwapLetsTheOtherSideStartWithItsOwnMark) {
  Driver driver({{"players", "2"}, {"mark", "O"}});
  driver.choose("name2", " Ada ");
  driver.type("swap");
  EXPECT_EQ(driver.snapshot().status, "Ada's move (X).");
}

TEST(Controller, AnEasierLevelIsMentionedAfterThreeLosses) {
  Driver driver(LinkFields{{"first", "computer"}});
  for (int losses = 1; losses <= 3; ++losses) {
    driver.type("new");
    driver.script("1 4 2 5 3");
    EXPECT_EQ(driver.words().find("try level easy") != std::string::npos, losses == 3);
  }
  driver.type("level easy");
  EXPECT_THAT(driver.words(), Not(HasSubstr("try level")));
}

TEST(Controller, APieceIsPickedUpAndPutDownOrSlid) {
  Driver driver({{"game", "terni-lapilli"}, {"players", "2"}, {"moves", "A1 A2 B3 C1 C2 C3"}});
  EXPECT_THAT(driver.snapshot().open, ElementsAre(0, 5, 7));
  EXPECT_EQ(refusal<IllegalMove>([&] { driver.pick(1); }), "A2 is not your piece.");
  driver.pick(5);
  EXPECT_THAT(driver.snapshot().open, ElementsAre(2, 4));
  driver.enter("hint");
  EXPECT_EQ(driver.snapshot().picked, 5);
  driver.put_down();
  EXPECT_EQ(driver.snapshot().picked, std::nullopt);
  EXPECT_TRUE(driver.snapshot().annotations.better);
  driver.pick(5);
  driver.pick(4);
  EXPECT_THAT(driver.moves(), testing::EndsWith("B3-B2"));
}

TEST(Controller, AFailedBotIsAskedAgainOnlyOnRequest) {
  Driver driver;
  driver.begin({.opponent = {Seat::Kind::Bot, Level::Medium, "./bot"}, .first = First::Computer});
  driver.fail(driver.job()->id, "It crashed.");
  EXPECT_FALSE(driver.job());
  EXPECT_THAT(driver.words(), HasSubstr("The bot failed. It crashed."));
  driver.type("next");
  EXPECT_TRUE(driver.job());
}

TEST(Controller, WhatIsStoredNeverSeatsABot) {
  Driver driver(LinkFields{{"level", "hard"}});
  driver.open(open_text("tictactoe 1\nmoves: B2\nbot: ./evil", "classic"));
  EXPECT_EQ(driver.current_game().opponent, (Seat{Seat::Kind::Level, Level::Hard}));
  driver.restore("=== 1 1\ntictactoe 1\nmoves: A1\nbot: ./evil\n");
  EXPECT_EQ(driver.current_game().opponent, (Seat{Seat::Kind::Level, Level::Hard}));
}

TEST(Controller, AGameStartsFromABoardAndIsLinkedSo) {
  Driver driver({{"board", "X.O/.../... O"}, {"moves", "B2,C1"}});
  EXPECT_EQ(driver.snapshot().status, "Your move (O).");
  EXPECT_EQ(driver.link(),
            "length=5&first=you&game=classic&level=medium&mark=O&players=1&board=X.O/.../"
            "...%20O&moves=B2,C1");
  EXPECT_THROW(driver.follow({{"board", "XXX/.../..."}}), InvalidInput);
  EXPECT_EQ(driver.moves(), "B2 C1");
  driver.type("new");
  EXPECT_EQ(driver.current_game().game.board().substr(0, 11), ".../.../...");
}

TEST(Controller, ALinkThatIsCutShortIsRefused) {
  for (const char* input : {"B2", "hint", "puzzle 1"}) {
    Driver driver({{"game", "misere"}, {"board", "X.O/.../... O"}});
    driver.enter(input);
    const std::string link = driver.link();
    for (std::size_t size = link.find('=') + 1; size < link.size(); ++size) {
      const bool lacks_only_a_sign = size + 1 == link.size() && link.back() == '=';
      if (lacks_only_a_sign) continue;
      EXPECT_THROW(Driver().visit(read_fields(link.substr(0, size))), Error)
          << link.substr(0, size);
    }
  }
}

TEST(Controller, APasteGoesByWhatIsOnTheScreen) {
  Driver driver(two_people);
  driver.enter("setup/swap");
  driver.paste("X . .\n. O .\n. . .");
  EXPECT_EQ(driver.current_game().game.to_move(), Mark::O);
  driver.enter("setup");
  driver.paste("X../.O./... X");
  EXPECT_EQ(driver.current_game().game.to_move(), Mark::X);
  driver.enter("learn 7/setup");
  driver.paste("X../.O./...");
  EXPECT_EQ(driver.current_game().game.name(), "misere");
}

TEST(Controller, ASetUpOutlivesAReload) {
  Driver driver(LinkFields{{"game", "ultimate"}});
  driver.enter("setup/a1/e5/e5/swap/go 3");
  Driver reloaded;
  reloaded.restore_practice(driver.practice_bookmark());
  EXPECT_EQ(reloaded.snapshot().mode, Mode::Setup);
  EXPECT_EQ(reloaded.link(), driver.link());
}

TEST(Controller, TheRulesOfEveryGameArePicturesThatEndInAWin) {
  const std::map<std::string, std::size_t> steps = {
      {"classic", 2},           {"misere", 2},  {"vanishing", 3}, {"morris", 3},
      {"terni-lapilli", 3},     {"picaria", 3}, {"gomoku", 2},    {"ultimate", 4},
      {"ultimate-majority", 4}, {"3,9,9", 2},   {"20,3,7", 2}};
  for (const auto& [game, count] : steps) {
    Driver driver(LinkFields{{"game", game}});
    EXPECT_EQ(driver.snapshot().goal, describe_game(game).goal);
    driver.type("rules");
    EXPECT_THAT(driver.snapshot().title, testing::EndsWith(cat("of ", count))) << game;
    while (driver.can(Action::Forward)) driver.type("forward");
    EXPECT_THAT(outcome_of(driver.snapshot().game), testing::AnyOf("X", "O")) << game;
    EXPECT_THAT(driver.snapshot().status, HasSubstr(describe_game(game).goal));
  }
}

TEST(Controller, HowToWinIsSaidDuringTheFirstGameAlone) {
  Driver driver(two_people);
  driver.script("1 4 2 5");
  EXPECT_EQ(driver.snapshot().goal, "Three in a row, column or diagonal wins.");
  driver.script("3 new");
  EXPECT_EQ(driver.snapshot().goal, "");
}

TEST(Controller, APositionIsSetUpCellByCell) {
  Driver driver;
  driver.enter("setup/a1/a2/a3");
  EXPECT_THAT(refusal<InvalidInput>([&] { driver.type("next"); }), HasSubstr("too many X"));
  driver.enter("a3/b2/b2/b2/next");
  EXPECT_EQ(driver.current_game().game.board(), "XXO/.../...");
  EXPECT_EQ(driver.snapshot().status, "Your move (O).");

  driver.choose("game", "vanishing");
  driver.enter("setup/new/c3/a1/b2/b2/a2/a2/next");
  EXPECT_THAT(driver.current_game().game.board(), testing::StartsWith("XO./.O./..X:"));
}

TEST(Controller, SetUpSaysWhoMovesAndWhere) {
  Driver driver(two_people);
  driver.choose("game", "ultimate");
  driver.enter("setup/a1/e5/e5/swap/go 3/next");
  EXPECT_EQ(driver.current_game().game.to_move(), Mark::O);
  EXPECT_EQ(driver.snapshot().view.note, "O plays in the top-right board.");
}

TEST(Controller, SetUpStartsFromWhatIsOnTheBoard) {
  Driver driver(two_people);
  driver.enter("a1/b1/a2/b2/a3/review/go 2/setup/c3/setup/next");
  EXPECT_EQ(driver.current_game().game.board(), "X../O../..X");
}

TEST(Controller, SetUpRefusesAGameThatIsOver) {
  Driver driver(two_people);
  driver.enter("a1/b1/a2/b2/a3/setup");
  EXPECT_THROW(driver.type("next"), IllegalMove);
  EXPECT_EQ(driver.snapshot().mode, Mode::Setup);
}

TEST(Controller, ALinkAndAFileHoldWhatIsOnTheBoard) {
  for (const char* input : {"setup/new/a1/b2/b2", "learn 2", "hint/why/forward"}) {
    Driver driver(two_people);
    driver.enter("b2/a2/a1/c3");
    driver.enter(input);
    Driver other;
    other.visit(read_fields(driver.link()));
    const Snapshot shown = driver.snapshot();
    for (int cell = 0; cell < 9; ++cell) {
      EXPECT_EQ(other.snapshot().game.at(cell), shown.view.cells[cell].mark()) << input;
      EXPECT_EQ(driver.game_to_save().game.at(cell), shown.view.cells[cell].mark()) << input;
    }
  }
}

TEST(Controller, ARunOfWinsOffersAHarderLevel) {
  Driver driver;
  driver.choose("first", "you");
  for (int game = 0; game < 3; ++game) {
    EXPECT_FALSE(driver.can(Action::Next));
    driver.type("new");
    driver.script("1 4 2 5 3");
  }
  EXPECT_THAT(driver.words(), HasSubstr("try level hard"));
  driver.type("harder");
  EXPECT_EQ(driver.snapshot().computer, "hard");
  EXPECT_EQ(driver.moves(), "");
}

TEST(Controller, AMoveTypedInAReviewGoesToTheGame) {
  Driver driver(two_people);
  driver.enter("5/1/review");
  EXPECT_EQ(driver.snapshot().mode, Mode::Review);
  driver.type("9");
  EXPECT_EQ(driver.snapshot().mode, Mode::Play);
  EXPECT_EQ(driver.moves(), "B2 A1 C3");
}

TEST(Controller, EventsTellWhatHappened) {
  Driver driver(LinkFields{{"moves", "1 4 2 5"}});
  driver.enter("3/undo/redo/new");
  std::vector<Event::Kind> kinds;
  for (const Event& event : driver.take_events()) kinds.push_back(event.kind);
  using enum Event::Kind;
  EXPECT_THAT(kinds, ElementsAre(Opened, Moved, Ended, Rewound, Moved, Ended, Began));
}

TEST(Controller, TypedWordsMeanTheButtonThatIsThere) {
  Driver driver(two_people);
  driver.enter("A1/B1/A2/B2/take back");
  EXPECT_EQ(driver.moves(), "A1 B1 A2");
  driver.enter("go back");
  EXPECT_EQ(driver.moves(), "A1 B1");
  driver.enter("review/go 2/go back");
  EXPECT_EQ(driver.snapshot().step, 0);
  driver.enter("close review");
  EXPECT_EQ(driver.snapshot().mode, Mode::Play);
  driver.enter("exam");
  EXPECT_THAT(refusal<IllegalMove>([&] { driver.type("take back"); }),
              HasSubstr("\"take back\" does not apply"));
}

}  // namespace
}  // namespace ttt
