// Games with options and with pieces: their names, counts, boards and refusals.
#include "rules/line_game.hpp"
#include "support.hpp"

namespace ttt {
namespace {

std::string refused_game(const std::string& name) {
  return refusal<InvalidInput>([&] { Game{name}; });
}

std::string refused_move(const char* name, const char* moves) {
  return refusal<Error>([&] { game_of(name, moves); });
}

std::string refused_board(const char* name, const char* board) {
  return refusal<InvalidInput>([&] { Game::from_board(name, board); });
}

TEST(Recipes, AreReadInAnyOrderAndCaseAndWrittenInOne) {
  EXPECT_EQ(Game("5,5,4, Misère,hole-c3,WILD,gravity,hole-A1,squares,torus").name(),
            "5,5,4,torus,squares,hole-A1,hole-C3,gravity,wild,misere");
  EXPECT_EQ(Game("3,3,3,hole-E2,exact,layers-2").name(), "3,3,3,layers-2,exact,hole-E2");
}

TEST(Recipes, AreRefusedWithTheCause) {
  const std::vector<Names> table = {{"4,4,3,exact,torus", "two ends"},
                                    {"4,4,3,exact,squares", "two ends"},
                                    {"4,4,3,layers-2,torus", "Layers do not"},
                                    {"4,4,3,layers-2,gravity", "Layers do not"},
                                    {"3,3,3,wild,same", "not both"},
                                    {"10,10,5,layers-5", "400 cells"},
                                    {"4,4,5,torus", "no room for a line"},
                                    {"3,3,3,hole-A1,hole-B2,hole-C3", "no room for a line"},
                                    {"3,3,3,layers-6", "2 to 5"},
                                    {"3,3,3,layers-2,layers-3", "one number of layers"},
                                    {"3,3,3,hole-D1", "not a cell"},
                                    {"3,3,3,wrap", "torus, squares"},
                                    {"3,3,3,", "no game called"}};
  for (const Names& row : table) {
    EXPECT_THAT(refused_game(row[0]), HasSubstr(row[1])) << row[0];
    EXPECT_THROW(describe_game(row[0]), InvalidInput) << row[0];
  }
}

TEST(Recipes, HaveTheCountsOfOtherPrograms) {
  const std::vector<std::tuple<const char*, std::size_t, int, std::uint64_t>> table = {
      {"3,3,3,wild", 8, 5, 437'760},       {"3,3,3,same,misere", 8, 6, 13'440},
      {"3,3,3,layers-3", 49, 2, 702},      {"4,4,4,layers-4", 76, 4, 15'249'024},
      {"6,7,4,gravity", 69, 8, 5'673'234}, {"3,3,3,torus", 12, 6, 51'840},
      {"3,3,3,gravity", 8, 7, 890},        {"3,3,3,hole-B2", 4, 7, 34'848},
      {"4,4,3,misere", 24, 6, 5'518'656},  {"4,4,4,squares", 19, 1, 16},
      {"4,4,4,torus", 16, 1, 16},          {"4,5,4,gravity", 17, 9, 1'718'544}};
  for (const auto& [name, lines, depth, count] : table) {
    EXPECT_EQ(list_lines(*read_recipe(name)).size(), lines) << name;
    EXPECT_EQ(perft(Game(name), depth), count) << name;
  }
  EXPECT_EQ(perft(Game("numerical"), 5), 10'471'680);
  EXPECT_EQ(perft(Game("stacking"), 5), 16'635'384);
  EXPECT_EQ(for_each_position(Game("wild"), [](const Game&) {}), 18'753);
  EXPECT_EQ(for_each_position(Game("notakto"), [](const Game&) {}), 450);
}

TEST(Gravity, AColumnIsAMove) {
  const Game game = game_of("four-in-a-row", "4 4 F5 3 55");
  EXPECT_EQ(move_list(game, game.moves()), "F4 E4 F5 F3 E5 D5");
  EXPECT_EQ(game_of("3,3,3,gravity,wild,hole-C2", "2=O 2=X").board(), ".X./.O./...");
  EXPECT_THAT(refused_move("four-in-a-row", "A4"), HasSubstr("falls to F4"));
  EXPECT_THAT(refused_move("four-in-a-row", "1111111"), HasSubstr("Column 1 is full"));
  EXPECT_THAT(refused_move("four-in-a-row", "8"), HasSubstr("from 1 to 7"));
}

TEST(Pieces, AreTypedAfterTheCell) {
  const Game wild("wild");
  for (const char* text : {"B2=O", "b2o", "b2 = o", "5 O", "2,2=O"}) {
    EXPECT_EQ(wild.to_string(wild.parse(text)), "B2=O") << text;
  }
  EXPECT_EQ(Game("numerical").parse("b2 7"), Move::place(4, '7'));
  EXPECT_THAT(refused_move("wild", "B2"), HasSubstr("as in B2=O"));
  EXPECT_THAT(refused_move("classic", "B2=O"), HasSubstr("is not a move"));
  EXPECT_THAT(refused_move("numerical", "B2=4"), HasSubstr("X has the odd numbers"));
  EXPECT_THAT(refused_move("numerical", "B2=5 A1=2 A2=5"), HasSubstr("5 has been played"));
  EXPECT_THAT(refused_move("stacking", "B2=M B2=M"), HasSubstr("covers only a smaller"));
  EXPECT_THAT(refused_move("stacking", "A1=L B1=S A2=L B2=S C3=L"),
              HasSubstr("no piece of that size"));
  EXPECT_THAT(refused_move("stacking", "A1=S A1=M A1-B2"), HasSubstr("not your piece"));
}

TEST(Stacking, LinesAreJudgedAfterThePieceHasLanded) {
  const auto after = [](const char* move) {
    Game game = Game::from_board("stacking", "OOX/.../XX.:A1=OS,A2=OS,A3=OMXL,C1=XS,C2=XM X");
    game.play_all(move);
    return outcome_of(game);
  };
  EXPECT_EQ(after("A3-B2"), "O");  // It uncovers O's line,
  EXPECT_EQ(after("A3-A1"), "");   // covers it again,
  EXPECT_EQ(after("A3-C3"), "O");  // or makes two lines at once.
  EXPECT_EQ(after("C3=S"), "X");
}

TEST(Boards, OfTheNewGamesAreRefusedWithTheCause) {
  EXPECT_THAT(refused_board("3,3,3,gravity", "X../.../..."), HasSubstr("A1 would fall"));
  EXPECT_THAT(refused_board("3,3,3,hole-A1", "X../.../..."), HasSubstr("A1 is a hole"));
  EXPECT_THAT(refused_board("notakto", "XO./.../..."), HasSubstr("both sides place X"));
  EXPECT_THAT(refused_board("wild", "XXX/OOO/..."), HasSubstr("after a win"));
  EXPECT_THAT(refused_board("numerical", "55./2../..."), HasSubstr("twice"));
  EXPECT_THAT(refused_board("numerical", "2../.../..."), HasSubstr("odd one comes first"));
  EXPECT_THAT(refused_board("stacking", "X../.../..."), HasSubstr("after a colon"));
  EXPECT_THAT(refused_board("stacking", "X../.../...:A1=OLXS"), HasSubstr("smaller"));
  EXPECT_THAT(refused_board("stacking", "XX./X../...:A1=XS,A2=XS,B1=XS"), HasSubstr("two pieces"));
  EXPECT_EQ(Game::from_board("numerical", "[[5, 0, 0], [0, 2, 0], [0, 0, 0]]").board(),
            "5../.2./...");
}

// No game gets here, since the last move was O's, and no O is on top.
TEST(Boards, ThatNoGameLeadsToHaveTheirTrueValue) {
  const Game game = Game::from_board("3,3,3,gravity", ".../XX./OO. X");
  const Analysis analysis = analyze(game);
  EXPECT_EQ(game.to_string(analysis.moves.front().move), "C3");
  EXPECT_EQ(analysis.moves.back().evaluation.plies, 2);
}

}  // namespace
}  // namespace ttt
