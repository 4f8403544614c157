// Moves, boards and outside text.
#include "base/text.hpp"
#include "support.hpp"

namespace ttt {
namespace {

TEST(TypedMoves, OtherKeyboardsAreRead) {
  const Game game;
  for (const char* text : {"В2", "в2", "и2", "\u0665", "\u06F5", "２，２", "Ｂ２", "2、2",
                           "\u0662\u060C\u0662", "\u0644\u06272", "\uFEFB2"}) {
    EXPECT_EQ(game.to_string(game.parse(text)), "B2") << text;
  }
  EXPECT_THROW(static_cast<void>(game.parse("Б2")), InvalidInput);
  EXPECT_EQ(Game("gomoku").parse("Н8"), Game("gomoku").parse("H8"));
  for (const char* board : {"Х.О/.Х./...", "х . о\n. х .\n. . .", "Ｘ，，Ｏ，，Ｘ，，，，"}) {
    EXPECT_EQ(Game::from_board("classic", board).board(), "X.O/.X./...") << board;
  }
  EXPECT_EQ(Game::from_board("classic", "ХОХ/.../...").board(), "XOX/.../...");
  Game listed("４，４，３");
  listed.play_all("Х: В2，О: А1 {Ход в центр}");
  EXPECT_EQ(listed.board(), "O.../.X../..../....");
}

TEST(TypedMoves, EveryFormIsRead) {
  const Game game("morris");
  for (const char* text : {"B3", "b3", "3b", "6", " b3 \r", "b 3", "b,3", "b , 3", "2,3", "2 3",
                           "B3\u00A0", "\u202Fb\u00A03"}) {
    EXPECT_EQ(game.to_string(game.parse(text)), "B3") << text;
  }
  for (const char* text : {"A1-B2", "a1b2", "1-5", "a1 b2", "a1 - b2", "1a2b", "A1–B2"}) {
    EXPECT_EQ(game.to_string(game.parse(text)), "A1-B2") << text;
  }
  EXPECT_EQ(Game("gomoku").parse("o15"), Move::place(224));
  EXPECT_EQ(Game("ultimate").parse("10"), Move::place(9));
  EXPECT_EQ(Game("3,5,3").parse("2 5"), Move::place(9));
}

TEST(TypedMoves, AMoveIsReadWholeOrRefused) {
  for (const char* name : {"classic", "morris"}) {
    for (const char* text :
         {"5x",  "1.5", "10", "0",    "-1", "+1", "d1",    "a4",         "a0",  "z",
          "1 5", "5,",  ",5", "b,,2", "ab", "1-", "1-2-3", "4294967301", "b2!", "000000001"}) {
      EXPECT_THROW(static_cast<void>(Game(name).parse(text)), InvalidInput) << text;
    }
  }
  EXPECT_THROW(static_cast<void>(Game().parse("A1-B2")), InvalidInput);
  EXPECT_THROW(static_cast<void>(Game().parse(" \t")), EmptyInput);
}

TEST(TypedMoves, InAListSpacesAndCommasAlwaysSeparate) {
  EXPECT_EQ(game_of("classic", "2,3 b2").board(), ".XO/.X./...");
  Game game;
  EXPECT_THAT(refusal<IllegalMove>([&] { game.play_all("1 2 1"); }), HasSubstr("Move 3"));
  EXPECT_THAT(game.moves(), IsEmpty());
}

TEST(WrittenMoves, EveryFormIsRead) {
  for (const char* text :
       {"1. B2 A1 2. C3", "1.B2 1...A1 2) 9", "b2a1c3", "1. b2a1 2. c3 1-0", "X: B2\nO: A1\nX: C3",
        "1. x:b2 o : a1 2. X: 9", "[Event \"Game #1 [final]\"] B2 {the centre} A1 C3 # and so on",
        "B2\u00A0A1\u2009C3\u200B", R"(["B2", "A1", "C3"])", "B2;A1;C3"}) {
    EXPECT_EQ(game_of("classic", text).board(), "O../.X./..X") << text;
  }
  const Game joined = game_of("gomoku", "h8i9h10");
  EXPECT_THAT(move_names(joined, joined.moves()), ElementsAre("H8", "I9", "H10"));
  EXPECT_EQ(game_of("morris", "1 2 4 6 8 7 c2c3").board(), "XO./X.O/O.X O");
}

TEST(WrittenMoves, WhatCouldMeanTwoThingsIsRefused) {
  for (const char* text : {"O: B2", "X: B2\nX: A1", "X: 1,3", "[1, 2]", "1,2;3,4", "159", "b2a"}) {
    EXPECT_THROW(game_of("classic", text), Error) << text;
  }
  EXPECT_THAT(refusal<IllegalMove>([] { game_of("classic", "b2a1b2"); }), HasSubstr("Move 3 (b2)"));
}

TEST(TypedMoves, TheNumpadFlipsBoxNumbersOn3x3Only) {
  EXPECT_EQ(read_move({3, 3}, "1", true), Move::place(6));
  EXPECT_EQ(read_move({3, 3}, "1 1", true), Move::place(0));
  EXPECT_EQ(read_move({3, 3, true}, "7-5", true), Move::slide(0, 4));
  EXPECT_EQ(read_move({4, 4}, "1", true), Move::place(0));
}

TEST(Boards, EveryFormIsRead) {
  for (const char* text : {"X.O/.X./...", "x_o/-x-/___", "X.O.X....", " X.O/.X./... o "}) {
    EXPECT_EQ(Game::from_board("classic", text).board(), "X.O/.X./...") << text;
  }
  EXPECT_EQ(Game::from_board("classic", "X.O/.../...").to_move(), Mark::X);
  EXPECT_EQ(Game::from_board("classic", "X.O/.../... O").to_move(), Mark::O);
  EXPECT_EQ(Game::from_board("vanishing", "O../.X./...:A1,B2").to_move(), Mark::O);
  EXPECT_EQ(outcome_of(Game::from_board("morris", "XXX/OO./O..")), "X");
}

TEST(Boards, ImpossibleOnesAreRefusedWithTheCause) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"classic", "XX./.../...", "too many X"},
      {"classic", "XXX/OOO/...", "both sides have a line"},
      {"classic", "XXX/OO./O..", "play went on after a win"},
      {"classic", "X../...", "wrong size"},
      {"classic", "X.../../...", "wrong size"},
      {"classic", "X../.../... X", "cannot be X's turn"},
      {"classic", "X../.?./...", "\"?\""},
      {"classic", "X../.../...:5", "colon"},
      {"4,4,3", "XXX./OO.O/XXX./OO..", "play went on after a win"},
      {"morris", "XXO/OOX/X..", "three at most"},
      {"vanishing", "XX./O../...", "oldest first"},
      {"vanishing", "XX./O../...:A1,B1,B1", "each mark once"},
      {"vanishing", "XX./O../...:A1,A2,B1", "alternate"},
      {"vanishing", "X../O../...:A1,B1 O", "X's turn"}};
  for (const auto& each : cases) {
    EXPECT_THAT(refusal<InvalidInput>([&] { Game::from_board(each[0], each[1]); }),
                HasSubstr(each[2]))
        << each[1];
  }
  EXPECT_THAT(
      refusal<InvalidInput>([] { Game::from_board("ultimate", std::string(81, '.') + ":0"); }),
      HasSubstr("1 to 9"));
}

TEST(OutsideText, IsEscapedAndCutShort) {
  EXPECT_EQ(printable("a\x1b[2J\n\xc2\x9b\xff é"), "a\\x1b[2J\\x0a\\xc2\\x9b\\xff é");
  EXPECT_EQ(quote("ééé", 3), "\"éé...\"");
  EXPECT_THAT(refusal<InvalidInput>([] { game_of("classic", "\x1b]0;x\x07"); }),
              Not(HasSubstr("\x1b")));
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);  // The published first outputs for state 0.
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace ttt
