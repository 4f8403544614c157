// Games from a position, with names, and from other programs; and what is said on opening them.
#include "base/text.hpp"
#include "host/files.hpp"
#include "support.hpp"

namespace ttt {
namespace {

Game opened(std::string_view text) { return open_bytes(std::string(text), "classic").record.game; }
std::string report_on(std::string_view text) {
  return open_bytes(std::string(text), "classic").report;
}

std::string summary_of(std::string_view text) {
  const Game game = opened(text);
  return cat(game.name(), ' ', game.first(), ": ", join(move_names(game, game.moves()), " "));
}

void expect_refusals(const std::vector<std::array<const char*, 2>>& cases) {
  for (const auto& each : cases) {
    EXPECT_THAT(refusal<InvalidInput>([&] { opened(each[0]); }), HasSubstr(each[1])) << each[0];
  }
}

TEST(GameFiles, AGameFromAnyPositionSurvivesSaving) {
  Random random(1);
  for (const char* name : {"classic", "vanishing", "morris", "5,4,4", "ultimate"}) {
    for (int plies = 0; plies < 30; ++plies) {
      SavedGame record;
      const Game earlier = random_game(name, plies, random);
      record.game = Game::from_board(name, earlier.board());
      record.game.play(random.pick(record.game.legal_moves()));
      const std::string text = write_saved_game(record);
      EXPECT_TRUE(text.starts_with(plies == 0 ? "tictactoe 1\n" : "tictactoe 2\n")) << text;
      Game read = read_saved_game(text).game;
      EXPECT_EQ(read.board(), record.game.board()) << text;
      read.restart();
      EXPECT_EQ(read.board(), earlier.board()) << text;
    }
  }
}

// This file must open, whole, in every release. Never change it.
TEST(GameFiles, Version2Opens) {
  const std::string text =
      "tictactoe 2\ngame: classic\nboard: XO./.../... O\nfirst: O\nmoves: B2\nundone: C3\n"
      "players: 2\nname1: Ada \\x231\nname2: Bo\nmark: X\nstarts: you\nscore: 1 0 0\n";
  const SavedGame record = read_saved_game(text);
  EXPECT_EQ(record.game.board(), "XO./.O./...");
  EXPECT_EQ(record.you.name, "Ada #1");
  EXPECT_EQ(write_saved_game(record), text);
}

// This file must open, whole, in every release. Never change it.
TEST(GameFiles, Version3HasAResignation) {
  const std::string text =
      "tictactoe 3\ngame: classic\nfirst: X\nmoves: B2\nresigned: O\nplayers: 2\nmark: X\nstarts: "
      "you\nscore: 0 0 0\n";
  EXPECT_EQ(read_saved_game(text).outcome(), Outcome::XWins);
  EXPECT_EQ(write_saved_game(read_saved_game(text)), text);
  expect_refusals({{"1 4 2 5 3\nresigned: O", "Line 2: The game ended on the board"}});
}

TEST(GameFiles, ABoardByHand) {
  EXPECT_EQ(opened("board: x,o,b,b,b,b,b,b,b\nfirst: O\n5").board(), "XO./.O./...");
  EXPECT_EQ(opened("tictactoe 1\nboard: X../.../...\nmoves: 5").board(), "X../.O./...");
  EXPECT_EQ(opened("    1   2   3\nA   X |   |\nB     | O |\nC     |   |").board(), "X../.O./...");
  EXPECT_EQ(opened("X../.O./...\n").board(), "X../.O./...");
  EXPECT_EQ(open_text("B2", "classic", "X........").record.game.board(), "X../.O./...");
  // The first release passed over this line, and read the file rightly.
  const char* noted = "tictactoe 1\nmoves: A1 B2\nboard: X../.O./...";
  EXPECT_EQ(summary_of(noted), "classic X: A1 B2");
  EXPECT_THAT(report_on(noted), HasSubstr("line 3"));
  EXPECT_EQ(summary_of("A1 B2\nboard: X../.O./...\nnote {1}: x"), "classic X: A1 B2");
  expect_refusals({{"1,2,3\n4,5,6\n7,8,9", "The game is over"},
                   {"X,O,b\nb,b,b\nb,b", "wrong size"},
                   {"1,0,2,0,0,0,0,0,0", "digits"},
                   {"\nboard: XXX/.../...", "Line 2: Impossible board: too many X"},
                   {"tictactoe 2\nboard: X........\nmoves: A1", "Line 3: Move 1 (A1)"},
                   {"board: XO....... O\nfirst: X", "Line 2: On this board it is O's turn"},
                   {"XXX/.../...", "too many X"}});
}

TEST(GameFiles, AGameWithAFriendOpensAsTwoPeopleWithTheirNames) {
  for (const char* name : {"Zoë 🙂", "#1 {a} \\x23 \\", "moves: B2", "[a \"b\"]", "{ #"}) {
    SavedGame record;
    record.you.name = name;
    record.opponent = {Seat::Kind::Friend, Level::Medium, cat("B ", name)};
    const Record read = read_saved_game(write_saved_game(record));
    EXPECT_EQ(read.you.name, name);
    EXPECT_EQ(read.opponent.name, record.opponent.name);
    EXPECT_EQ(read.opponent.kind, Seat::Kind::Person);
  }
}

TEST(GameFiles, MovesAsPeopleListThem) {
  for (const char* text : {"X: B2\nO: A1\nX: C3\n", "X: Ada\nO: Bo\n1. X: B2\nO: A1\n2. X: C3",
                           "[Event \"No. #1: final\"]\n\n1. B2 {at 10:30} A1 2. C3 *", "b2a1c3",
                           "moves: B2 A1 C3\nX: 3\nO: 2\nhint: A3"}) {
    EXPECT_EQ(summary_of(text), "classic X: B2 A1 C3") << text;
  }
  EXPECT_EQ(summary_of("O: B2\nX: A1"), "classic O: B2 A1");
  expect_refusals({{"X: B2\nX: A1", "Line 2: Move 2 (A1): It is given to X"}});
}

TEST(GameFiles, NoMoveIsLostWithoutAWord) {
  expect_refusals({{"", "no game"},
                   {"# notes\nname: Ada", "no game in it. Passed over line 2"},
                   {"[Event \"x\"]", "no game"},
                   {"Game 1: B2 A2", "Line 1: \"Game 1\" is no key"},
                   {"tictactoe 1\nmove: B2 A2", "Line 2: \"move\" is no key"},
                   {"game: gomoku\nmvoes: h8", "Line 2"}});
  EXPECT_EQ(summary_of("game: misere\nround: 3"), "misere X: ");
  const char* text = "tictactoe 1\nmoves: B2\nmove: A2\n\nweather: fine # no rain";
  EXPECT_THAT(report_on(text), HasSubstr("1 move of classic"));
  EXPECT_THAT(report_on(text), HasSubstr(R"(lines 3 ("move: A2") and 5 ("weather: fine"))"));
  EXPECT_FALSE(is_saved_game(text));
  EXPECT_THAT(report_on("B2 # a comment"), Not(HasSubstr("Passed")));
}

TEST(GameFiles, Sgf) {
  EXPECT_EQ(summary_of("(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[ao])"), "gomoku X: H8 G9 O1");
  EXPECT_EQ(summary_of(
                "(\r\n;GM[4]C[a \\] ) ;B[aa\\]]SZ[9:7]\r\n;W[ia](;B[bb](;W[cc])(;W[dd]))(;B[ee]))"),
            "7,9,5 O: A9 B2 C3");
  EXPECT_EQ(summary_of("(;GM[4]B[hh];W[];B[tt])"), "gomoku X: H8");
  EXPECT_EQ(opened("(;GM[4]SZ[5]AB[aa:ba]AW[cb][ae]PL[W];W[ee])").board(),
            "XX.../..O../...../...../O...O");
  EXPECT_THAT(report_on("(;GM[4]B[hh])(;B[aa])"), HasSubstr("Only the first"));
  expect_refusals({{"(;GM[1]SZ[19];B[pd])", "GM[4]"},
                   {"(;GM[4]B[hh];W[i", "cut short"},
                   {"(;GM[4]SZ[15]\n;B[zz])", "Line 2: \"zz\" is not a cell"},
                   {"(;GM[4]SZ[0])", "not the size"},
                   {"(;GM[4]B[hh];B[ii])", "O's turn"},
                   {"(;GM[4]B[hh];AW[ii])", "after the first move"}});
}

TEST(GameFiles, SgfIsDecodedByTheCharacterSetThatItNames) {
  // The last byte of each name is that of a backslash.
  const char* big5 = "PW[\xB3\xAF\xA6\xA8\xA5\x5C]";
  const char* moves = ";B[hh];W[ii];B[gg])";
  for (const std::string& root :
       {cat("CA[Big5]", big5), cat(big5, "CA[big5]"), cat("CA[Shift_JIS]PB[\x95\x5C]"),
        cat("CA[gb2312]PB[\xE9\x46]"), cat("CA[UTF-8]PW[陳成功]")}) {
    EXPECT_EQ(summary_of(cat("(;GM[4]SZ[15]", root, moves)), "gomoku X: H8 I9 G7");
  }
  expect_refusals({{cat("(;GM[4]", big5, moves).c_str(), "Name its character set"},
                   {cat("(;GM[4]CA[UTF-8]", big5, moves).c_str(), "should be text in UTF-8"},
                   {"(;GM[4];B[hh]C[\x89\xC2\x94\x5C];W[gi])", "Name its character set"},
                   {"(;GM[4]CA[Klingon];B[hh])", "\"Klingon\", which is not known"}});
}

TEST(GameFiles, AllOfAnSgfIsAccountedFor) {
  expect_refusals(
      {{"(;GM[4];B[hh]C[a [3k]: nice :)];W[ii])", "\": nice :)];W[ii])\" is out of place"},
       {"(;GM[4];B[hh]C[a [3k])];W[ii])", "out of place"},
       {"(;GM[4];B[hh]) ;W[ii]", "out of place"},
       {"(;GM[4](;B[hh]);W[ii])", "out of place"},
       {"(;GM[4];b[hh];w[ii])", "\"b\" is not a property"},
       {"(;FF[4]SZ[19]KM[6.5];B[pd];W[dp])", "means Go"},
       {"(;B[pd];W[dp])", "means Go"},
       {"(;GM[4];B[];W[ii])", "A pass is followed by a move"},
       {"(;GM[4]SZ[15]SZ[9])", "two values"},
       {"(;GM[4]PL[2])", "not B or W"}});
  EXPECT_THAT(report_on("(;SZ[15];B[hh])"), HasSubstr("names no game"));
  EXPECT_THAT(report_on("(;GM[4]PB[Ann]RE[B+R];B[hh]C[hm])"), HasSubstr("over C, PB and RE."));
  EXPECT_THAT(report_on("(;GM[4];B[hh];W[])"), HasSubstr("ends with a pass"));
  EXPECT_THAT(report_on("(;GM[4];B[hh](;W[ii])(;W[gg]))"), HasSubstr("first main line"));
  EXPECT_THAT(report_on("(;GM[4];B[hh])\nSent from my phone"), HasSubstr("line 2"));
  EXPECT_EQ(opened("(;GM[4]SZ[5]AddBlack[ba:aa]AW[ae:be])").board(),
            "XX.../...../...../...../OO...");
}

TEST(GameFiles, OtherRulesAreNamed) {
  const std::string psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\na.exe\nb.exe\n-1\n";
  EXPECT_THAT(report_on("(;GM[4]RU[4];B[hh])"), HasSubstr("other rules (\"RU[4]\")"));
  EXPECT_THAT(report_on(psq + "2,Renju"), HasSubstr("other rules (\"Renju\")"));
  EXPECT_THAT(report_on("(;GM[4]RU[0];B[hh])"), Not(HasSubstr("other rules")));
  EXPECT_THAT(report_on(psq + "1,Freestyle15"), Not(HasSubstr("other rules")));
  expect_refusals({{"(;GM[4]RU[4]AB[aa:ca][ea:fa]AW[ac:dc][ae];B[da];W[ec])", "other rules"}});
  EXPECT_EQ(opened(psq + "2,Standard").name(), "15,15,5,exact");
  EXPECT_EQ(opened("(;GM[4]RU[1]AB[aa:ca][ea:fa]AW[ac:dc][ae];B[da];W[ec])").outcome(),
            Outcome::OWins);
}

TEST(GameFiles, TwoGamesAreNeverSplicedIntoOne) {
  expect_refusals(
      {{"tictactoe 1\nmoves: B2 A1\ntictactoe 1\nmoves: C3", "Line 3: A second game"},
       {"game: classic\nmoves: B2 A1\ngame: classic\nmoves: C3", "Line 3: A second game"},
       {"1. B2 A1 1-0\n1. C3 A3 0-1", "Line 2: The move numbers start again"},
       {"B2 A1 1-0\nC3 A3", "Line 2: \"C3\" follows the result 1-0"},
       {"1. B2 A1\n1. C3 A3", "Line 2: The move numbers start again"},
       {"[Event \"1\"]\nB2 A1\n\n[Event \"2\"]\nA2", "Line 4: A second game"},
       {"B2 A1 C3\n1. A2", "start again"},
       {"1\tB2\tC3\n2\tB1\tB3", "with a dot"},
       {"1. B2 (1. A2 B1) 1... A1", "Variations"},
       {"X..\n.O.\nX..\n..O", "4 such rows"},
       {"X.O\n.X.\n...\nXO.", "4 such rows"},
       {"Club game\n(;GM[4];B[hh])", "text before this SGF"},
       {"1. B2 A1\n4. C3 A3", "Moves are missing"},
       {"Piskvorky 15x15, 0:0, 0\n8,8,0 9,9,0", "more than one move"}});
  EXPECT_THAT(refusal<InvalidInput>([] { Game().play_all("B2 * A1"); }),
              HasSubstr("follows the result"));
  for (const char* text : {"1. B2\n2. A1\n3. C3", "1. B2 A1 3. C3", "1. B2 1... A1 2. C3 1-0",
                           "1. b2a1 2. c3", "B2! A1?! C3"}) {
    EXPECT_EQ(summary_of(text), "classic X: B2 A1 C3") << text;
  }
}

TEST(GameFiles, CaptionsSayWhoMoves) {
  const std::string board = "X O .\n. X .\n. . O\n";
  for (const char* caption :
       {"(O to move)", "It is O to move", "X played A1. O to move", "X played B2.",
        "It's O's turn!", "Next player: O", "Puzzle 12: O to play and win", "Your move (O).",
        "Noughts to play", "White to move", "Last move: X", "After X's move",
        "[10:32] Ann: O to move"}) {
    EXPECT_EQ(opened(board + caption).to_move(), Mark::O) << caption;
    EXPECT_EQ(opened(cat(caption, '\n', board)).to_move(), Mark::O) << caption;
  }
  for (const char* caption : {"Puzzle 12: X to play and win", "Puzzle: 12", "O played C3.",
                              "Player 1 (X) - Player 2 (O)"}) {
    EXPECT_EQ(opened(board + caption).board(), "XO./.X./..O") << caption;
    EXPECT_EQ(opened(cat(caption, '\n', board)).board(), "XO./.X./..O") << caption;
  }
  for (const auto& [caption, cause] : {std::pair{"O ist am Zug", "whose turn it is"},
                                       {"X to move\nO to move", "both X and O"},
                                       {"Player 2 to move", "whose turn it is"},
                                       {"It is not X's turn", "whose turn it is"},
                                       {"B1 C1", "list of moves"}}) {
    const std::string text = board + caption;
    EXPECT_THAT(refusal<InvalidInput>([&] { Game::from_board("classic", text); }),
                HasSubstr(cause));
  }
}

TEST(GameFiles, Psq) {
  const char* text =
      "Piskvorky 20x20, 11:11, "
      "0\r\n10,8,0\r\n20,1,31\r\n1,20,5\r\na.zip\r\nb.zip\r\n-1\r\n1,Free\r\n";
  EXPECT_EQ(summary_of(text), "20,20,5 X: H10 A20 T1");
  EXPECT_THAT(report_on(text), HasSubstr("lines 5 (\"a.zip\")"));
  EXPECT_EQ(summary_of("Piskvorky 15x15, 0:0, 0\n9,7,0"), "gomoku X: G9");
  EXPECT_EQ(summary_of("Piskvorky 12x6, 0:0, 0\n12,1,0"), "6,12,5 X: A12");
  expect_refusals({{"Piskvorky 15x15, 0:0, 0\n16,1,0", "Line 2"},
                   {"Piskvorky 15x15, 0:0, 0\n8,8,0\n8.9,0\nx,7,0\n7,7,0", "Line 3"},
                   {"Piskvorky 15x15, 0:0, 0 8,8,0", "starts with"}});
}

}  // namespace
}  // namespace ttt
