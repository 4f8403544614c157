// Published counts, and the edges of each family's rules.
#include <map>

#include "support.hpp"

namespace ttt {
namespace {

std::string refusal_of(std::string_view name, std::string_view moves) {
  return refusal<IllegalMove>([&] { game_of(name, moves); });
}

void count_games(Game& game, const naive::Game& twin, std::map<std::string, int>& outcomes) {
  ASSERT_EQ(outcome_of(game), twin.outcome);
  if (game.outcome()) ++outcomes[twin.outcome];
  const Names moves = twin.moves();
  ASSERT_EQ(moves.size(), game.legal_moves().size());
  for (const std::string& move : moves) {
    game.play(game.parse(move));
    count_games(game, twin.after(move), outcomes);
    game.undo();
  }
}

TEST(Classic, AllGamesAgreeWithTheNaiveRules) {
  Game game;
  std::map<std::string, int> outcomes;
  count_games(game, naive::Game("classic"), outcomes);
  EXPECT_EQ(outcomes,
            (std::map<std::string, int>{{"X", 131'184}, {"O", 77'904}, {"draw", 46'080}}));
}

TEST(Classic, HasThePublishedPositions) {
  std::map<std::string, int> outcomes;
  EXPECT_EQ(for_each_position(Game(), [&](const Game& game) { ++outcomes[outcome_of(game)]; }),
            5478);
  EXPECT_EQ(outcomes,
            (std::map<std::string, int>{{"X", 626}, {"O", 316}, {"draw", 16}, {"", 4520}}));
}

TEST(Classic, ReadsExactlyTheBoardsThatCanBeReached) {
  std::set<std::string> reachable;
  for (const Mark first : {Mark::X, Mark::O}) {
    for_each_position(Game("classic", first),
                      [&](const Game& game) { reachable.insert(game.board()); });
  }
  std::set<std::string> accepted;
  for (int code = 0; code < 2 * 19'683; ++code) {
    std::string board;
    for (int rest = code / 2; board.size() < 9; rest /= 3) board += ".XO"[rest % 3];
    refusal<InvalidInput>([&] {
      accepted.insert(Game::from_board("classic", board + (code % 2 == 0 ? " X" : " O")).board());
    });
  }
  EXPECT_EQ(accepted, reachable);
}

TEST(Classic, TheNinthMoveCanWinOrDraw) {
  EXPECT_EQ(outcome_of(game_of("classic", "1 2 4 3 6 5 8 9 7")), "X");
  EXPECT_EQ(outcome_of(game_of("classic", "1 2 3 5 4 6 8 7 9")), "draw");
  EXPECT_EQ(outcome_of(game_of("misere", "1 2 4 3 6 5 8 9 7")), "O");
}

TEST(Perft, MatchesTheIndependentCounts) {
  const std::map<std::string, std::array<std::uint64_t, 2>> counts = {
      {"classic", {54'720, 200'448}},       {"misere", {54'720, 200'448}},
      {"vanishing", {54'720, 396'576}},     {"morris", {54'720, 705'312}},
      {"terni-lapilli", {51'840, 622'656}}, {"picaria", {54'720, 1'104'480}}};
  for (const auto& [name, expected] : counts) {
    EXPECT_EQ(perft(Game(name), 6), expected[0]) << name;
    EXPECT_EQ(perft(Game(name), 8), expected[1]) << name;
  }
  int depth = 0;
  for (const std::uint64_t count : {1, 81, 720, 6336, 55'080, 473'256, 4'020'960, 33'782'544}) {
    EXPECT_EQ(perft(Game("ultimate"), depth++), count);
  }
}

TEST(Grid, LinesDoNotWrapRoundASide) {
  EXPECT_EQ(outcome_of(game_of("4,4,3", "A3 D1 A4 D3 B1")), "");
  EXPECT_EQ(outcome_of(game_of("4,4,3", "A2 D1 B1 D3 B4")), "");
  EXPECT_EQ(outcome_of(game_of("5,4,3", "A3 E1 B4 E3 D1")), "");
}

TEST(Grid, ANarrowBoardHasLinesOneWayOnly) {
  EXPECT_EQ(outcome_of(game_of("3,5,4", "A1 A2 B1 A3 C1")), "");
  EXPECT_EQ(outcome_of(game_of("3,5,4", "C2 A1 C3 A2 C4 A3 C5")), "X");
}

TEST(Grid, MoreThanKInARowWinsAsOneLine) {
  const Game game = game_of("gomoku", "H1 A1 H2 A3 H3 A5 H5 A7 H6 A9 H4");
  EXPECT_EQ(outcome_of(game), "X");
  EXPECT_THAT(view_of(game).lines, ElementsAre(ElementsAre(105, 106, 107, 108, 109, 110)));
}

TEST(Vanishing, TheOldestMarkLeavesBeforeLinesAreJudged) {
  const Game game = game_of("vanishing", "A1 B1 A2 B2 C3 C2");
  EXPECT_EQ(game.board(), "XX./OO./.OX:A1,B1,A2,B2,C3,C2");
  EXPECT_TRUE(view_of(game).cells[0].fading);
  EXPECT_EQ(outcome_of(game_of("vanishing", "A1 B1 A2 B2 C3 C2 A3")), "");
  EXPECT_THAT(refusal_of("vanishing", "A1 B1 A2 B2 C3 C2 A1"), HasSubstr("leaves only after"));
}

TEST(Sliding, RefusalsNameTheRule) {
  const std::string placed = "A1 A2 B1 B3 C2 C1 ";
  EXPECT_THAT(refusal_of("morris", "A1 A2 A1-B1"), HasSubstr("Place all three"));
  EXPECT_THAT(refusal_of("morris", placed + "B2"), HasSubstr("Slide one"));
  EXPECT_THAT(refusal_of("morris", placed + "A2-B2"), HasSubstr("not your piece"));
  EXPECT_THAT(refusal_of("morris", placed + "A1-C3"), HasSubstr("not a neighbour"));
  EXPECT_THAT(refusal_of("morris", placed + "A1-A2"), HasSubstr("already occupied"));
}

TEST(Sliding, TheBoardsDiffer) {
  EXPECT_EQ(outcome_of(game_of("terni-lapilli", "A2 C1 A3 C2 B3")), "X");
  EXPECT_EQ(outcome_of(game_of("morris", "A2 C1 A3 C2 B3")), "");
  EXPECT_THAT(legal_names(game_of("picaria", "A1 A3 B1 B3 C2 C1")), testing::Contains("B1-A2"));
  EXPECT_THAT(legal_names(game_of("morris", "A1 A3 B1 B3 C2 C1")), Not(testing::Contains("B1-A2")));
}

TEST(Sliding, TheThirdOccurrenceIsADraw) {
  Game game = game_of("morris", "A1 A2 B1 B3 C2 C1 C2-C3 A2-A3 C3-C2 A3-A2 C2-C3 A2-A3 C3-C2");
  EXPECT_EQ(outcome_of(game), "");
  game.play_all("A3-A2");
  EXPECT_EQ(outcome_of(game), "draw");
  game.undo();
  EXPECT_EQ(outcome_of(game), "");
}

TEST(Ultimate, AMoveNamesTheNextBoard) {
  EXPECT_THAT(refusal_of("ultimate", "D4 E5"), HasSubstr("must play in the top-left board"));
  EXPECT_THAT(game_of("ultimate", "D4").board(), testing::EndsWith(":1"));
}

TEST(Ultimate, WinningABoardAndSendingThereGivesAFreeChoice) {
  const std::string moves = "A2 A4 A3 A7 A1 ";
  const Game game = game_of("ultimate", moves);
  EXPECT_EQ(game.legal_moves().size(), 70);
  EXPECT_EQ(view_of(game).groups[0].outcome, Outcome::XWins);
  EXPECT_THAT(refusal_of("ultimate", moves + "B2"), HasSubstr("closed"));
}

TEST(Ultimate, AFullBoardIsClosedAndBelongsToNobody) {
  const Game game = Game::from_board("ultimate",
                                     "XOX....../XOO....../OXX....../........./....O..../........./"
                                     "........./........./.........:1");
  EXPECT_EQ(view_of(game).groups[0].outcome, Outcome::Draw);
  EXPECT_EQ(game.legal_moves().size(), 71);
}

TEST(Ultimate, RandomGamesEndAsPublished) {
  const std::map<std::string, std::array<double, 2>> shares = {
      {"ultimate", {0.411, 0.223}}, {"ultimate-majority", {0.491, 0.073}}};
  constexpr int games = 10'000;
  for (const auto& [name, expected] : shares) {
    Random random(1);
    std::map<std::string, double> seen;
    for (int i = 0; i < games; ++i) {
      Game game(name);
      while (!game.outcome()) game.play(random.pick(game.legal_moves()));
      seen[outcome_of(game)] += 1.0 / games;
      seen["moves"] += static_cast<double>(game.moves().size()) / games;
    }
    EXPECT_NEAR(seen["X"], expected[0], 0.015);
    EXPECT_NEAR(seen["draw"], expected[1], 0.015);
    EXPECT_NEAR(seen["moves"], 58.9, 0.3);
  }
}

TEST(Catalogue, AWrongNameListsTheGamesOrTheLimit) {
  const auto message = [](const char* name) { return refusal<InvalidInput>([&] { Game{name}; }); };
  for (const char* name : {"chess", "", "4,4", "4,,4,4", "-4,4,4"}) {
    EXPECT_THAT(message(name), HasSubstr("picaria"));
  }
  for (const char* name : {"21,3,3", "2,5,3"}) EXPECT_THAT(message(name), HasSubstr("3 to 20"));
  for (const char* name : {"4,5,6", "4,5,2"}) {
    EXPECT_THAT(message(name), HasSubstr("longer side (5)"));
  }
  EXPECT_EQ(Game("Gomoku").name(), "gomoku");
  EXPECT_EQ(Game("5, 5, 4").name(), "5,5,4");
}

}  // namespace
}  // namespace ttt
