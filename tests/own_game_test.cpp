// The new games through the controller: picks, set-up, and "Make your own".
#include "driver.hpp"

namespace ttt {
namespace {

Driver two_at(const char* game) { return Driver({{"players", "2"}, {"game", game}}); }

TEST(Picks, AnyCellOfAColumnDropsAMark) {
  Driver driver = two_at("four-in-a-row");
  for (const int cell : {3, 38, 0}) driver.pick(cell);
  EXPECT_EQ(driver.moves(), "F4 E4 F1");
}

TEST(Picks, APieceComesFromTheHandOrFromTheBoard) {
  Driver driver = two_at("stacking");
  constexpr int small_x = 9;
  constexpr int large_o = 14;
  EXPECT_THAT(driver.snapshot().open, UnorderedElementsAre(9, 10, 11));
  EXPECT_THAT(refusal<IllegalMove>([&] { driver.pick(4); }), HasSubstr("First choose a piece"));
  EXPECT_THAT(refusal<IllegalMove>([&] { driver.pick(large_o); }), HasSubstr("not yours"));
  for (const int place : {small_x, 4, large_o, 4, small_x, 0, 4, 0}) driver.pick(place);
  EXPECT_EQ(driver.moves(), "B2=S B2=L A1=S B2-A1");
  const Snapshot snapshot = driver.snapshot();
  EXPECT_EQ(snapshot.labels[0], "A1, large O on small X");
  EXPECT_EQ(snapshot.labels[small_x], "small X in hand: 0");
}

TEST(Picks, ValuesAreOnTheHandAndThenOnTheCells) {
  Driver driver = two_at("wild");
  driver.enter("values");
  const auto badge_at = [&driver](int place) {
    for (const Badge& badge : driver.snapshot().badges) {
      if (badge.cell == place) return badge.text;
    }
    return std::string();
  };
  EXPECT_THAT((Names{badge_at(9), badge_at(4), badge_at(0)}), ElementsAre("+4", "+4", "="));
  driver.pick(10);
  EXPECT_THAT((Names{badge_at(9), badge_at(4)}), ElementsAre("", "+4"));
}

TEST(SetUp, TakesEveryKindOfPieceAndSurvivesAReload) {
  const std::vector<Names> table = {{"numerical", "A1=5/B2=2/C3=7/C3/C1=9", "5../.2./9.."},
                                    {"stacking", "A1=S/swap/A1=L/B2=M/B2", "O../.../...:A1=XSOL O"},
                                    {"notakto", "A1/A2/A2", "X../.../..."},
                                    {"wild", "A1/A1/B2=O", "O../.O./..."},
                                    {"3,3,3,gravity", "A2/A2/B2", ".../.O./.X."}};
  for (const Names& row : table) {
    Driver driver = two_at(row[0].c_str());
    driver.enter("setup/" + row[1]);
    Driver reloaded = two_at("classic");
    reloaded.restore_practice(driver.practice_bookmark());
    reloaded.act({Action::Next});
    EXPECT_EQ(reloaded.current_game().game.board(), row[2]) << row[0];
  }
}

TEST(MakeYourOwn, TellsTheRulesAndWhoWinsAsTheyChange) {
  Driver driver;
  driver.make_own_game();
  EXPECT_THAT(driver.words(), HasSubstr("Working out who wins"));
  driver.settle();
  EXPECT_THAT(driver.words(), HasSubstr("The first player can always win."));
  driver.choose("misere", "on");
  driver.settle();
  EXPECT_THAT(driver.words(), HasSubstr("The second player can always win."));
  EXPECT_THAT(driver.words(), HasSubstr("Whoever completes a line loses."));
  driver.pick(5);
  driver.choose("columns", "9");
  driver.choose("length", "4");
  EXPECT_EQ(driver.link(), "game=4,9,4,hole-B2,misere");
  driver.limits.nodes = 100;
  driver.settle();
  EXPECT_THAT(driver.words(), HasSubstr("could not be proven"));
  driver.choose_game(driver.snapshot().info.name);
  EXPECT_EQ(driver.snapshot().mode, Mode::Play);
  EXPECT_EQ(driver.current_game().game.name(), "4,9,4,hole-B2,misere");
}

TEST(MakeYourOwn, RefusesWhatDoesNotGoTogetherAndKeepsTheRest) {
  Driver driver;
  driver.make_own_game();
  driver.choose("torus", "on");
  EXPECT_THAT(refusal<InvalidInput>([&] { driver.choose("exact", "on"); }), HasSubstr("two ends"));
  EXPECT_EQ(driver.link(), "game=4,4,3,torus");
}

TEST(EveryKindOfGame, HasRulesPuzzlesAReviewAndASavedGame) {
  for (const char* name : {"four-in-a-row", "qubic", "stacking", "numerical", "wild", "notakto",
                           "4,4,3,torus,wild,misere", "10,10,4,gravity,hole-J5",
                           "3,3,3,hole-A2,hole-B1,hole-B2,hole-B3"}) {
    SCOPED_TRACE(name);
    Driver driver = two_at(name);
    driver.limits.nodes = 2000;
    for (driver.enter("rules"); driver.can(Action::Forward);) driver.enter("forward");
    EXPECT_TRUE(driver.snapshot().outcome);
    const Game game = driver.snapshot().game;
    driver.enter("leave/" + move_list(game, game.moves(), '/') + "/review");
    EXPECT_EQ(driver.snapshot().steps.size(), game.moves().size());
    EXPECT_EQ(read_saved_game(write_saved_game(driver.game_to_save())).game.board(), game.board());
    Driver visitor;
    visitor.visit(read_fields(driver.link()));
    EXPECT_EQ(visitor.current_game().game.board(), game.board());
    driver.enter("leave/puzzle");
    EXPECT_TRUE(driver.snapshot().is_puzzle);
    EXPECT_THAT(driver.snapshot().open, Not(IsEmpty()));
  }
}

}  // namespace
}  // namespace ttt
