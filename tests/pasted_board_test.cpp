// Boards as people paste them. Our own pictures are tried in program/test_pasting.py.
#include "notation/pasted_board.hpp"

#include "base/text.hpp"
#include "support.hpp"

namespace ttt {
namespace {

std::string read_as(std::string_view game, std::string_view text) {
  try {
    return Game::from_board(game, text).board();
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

void expect_board(std::string_view board, const Names& texts, std::string_view game = "classic") {
  for (const std::string& text : texts) EXPECT_EQ(read_as(game, text), board) << text;
}

TEST(PastedBoards, RowsOfTables) {
  expect_board("XO./.X./...", {"x,o,b,b,x,b,b,b,b",
                               "X;O;;;X;;;;",
                               "x\to\t\t\tx\t\t\t\t",
                               "x o b b x b b b b",
                               "X, O, , , X, , , , ",
                               "x,o,b,b,x,b,b,b,b,positive",
                               "x,o,,,x,,,,,1",
                               "x,o,b,b,x,b,b,b,b,x",
                               "x,o,b,b,x,b,b,b,b,,,",
                               "x o b b x b b b b true",
                               R"("x","o","b","b","x","b","b","b","b","no, not yet")",
                               "17,x,o,,,x,,,,",
                               "17,x,o,b,b,x,b,b,b,b,false",
                               "x;o;b;b;x;b;b;b;b;0,5",
                               "xobbxbbbb",
                               "x,o,b,b,x,b,b,b,b,true,a note",
                               "\"XO./.X./...\"",
                               "XO. .X. ...",
                               "XO.|.X.|...",
                               "x,o,b; b,x,b; b,b,b",
                               "X O . / . X . / . . .",
                               "X|O| | |X| | | | ",
                               "XO./.X./...\u00A0",
                               "x\u00A0o b b x b b b b",
                               "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\r\nx,o,b,b,x,b,b,b,b,true\r\n"});
  expect_board(".../.../...", {",,,,,,,,", "\t\t\t\t\t\t\t\t", "b b b b b b b b b"});
  expect_board(".../.X./..O", {",,,,x,,,,o", ", , , , X, , , , O", "b b b b x b b b o",
                               "\t\t\t\tx\t\t\t\to", ". . . / . X . / . . O"});
}

TEST(PastedBoards, Lists) {
  expect_board("XO./.X./...",
               {"['X', 'O', None, None, 'X', None, None, None, None]",
                R"([["X","O",null],[null,"X",null],[null,null,null]])",
                R"([["X", "O", ""], ["", "X", " "], [" ", " ", " "]])",
                "board = [\n  ['x', 'o', '-'],\n  ['-', 'x', '-'],\n  ['-', '-', '-'],\n]",
                "[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' ' ']]", R"(["XO ", " X ", "   "])",
                "[[X, O, EMPTY], [EMPTY, X, EMPTY], [EMPTY, EMPTY, EMPTY]]",
                "[“X”, “O”, “”, “”, “X”, “”, “”, “”, “”]", "['X', 'O', 3, 4, 'X', 6, 7, 8, 9]",
                "['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', ' ']"});
}

TEST(PastedBoards, Pictures) {
  expect_board("XO./.X./...",
               {"XO.\n.X.\n...", "XO-\r\n-X-\r\n---\r\n", "X O .\r. X .\r. . .", "X,O,\n,X,\n,,",
                "X\tO\t\n\tX\t\n\t\t\n", " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |",
                "X|O| \n-----\n |X| \n-----\n | | ", "X|O| \n-|-|-\n |X| \n-|-|-\n | | ",
                "X | O | -\n- | X | -\n- | - | -", "_X_|_O_|___\n___|_X_|___\n   |   |",
                "X|O| |\n |X| |\n | | |", "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
                "| X | O |   |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
                " X | O | 3\n-----------\n 4 | X | 6\n-----------\n 7 | 8 | 9",
                "  0 1 2\n0 X O .\n1 . X .\n2 . . .", "3 X O .\n2 . X .\n1 . . .\n  a b c",
                "  | A | B | C |\n1 | X | O |   |\n2 |   | X |   |\n3 |   |   |   |",
                "Current board:\nXO.\n.X.\n...\nYour move?", "❌⭕⬜\n⬜❌⬜\n⬜⬜⬜"});
  expect_board(".../.X./..O", {"   |   |\n   | X |\n   |   | O", ". . .\n. X .\n. . O"});
}

TEST(PastedBoards, BoxesAndTallCells) {
  const std::string boxed = R"(
┌───┬───┬───┐
│ X │ O │   │
├───┼───┼───┤
│   │ X │   │
├───┼───┼───┤
│   │   │   │
└───┴───┴───┘)";
  expect_board("XO./.X./...", {boxed});
  const std::string spare = "   |   |\n";
  for (const std::string& rule : {spare + "-----------\n", cat("___|___|___\n")}) {
    expect_board("XO./.X./...",
                 {cat(spare, " X | O |\n", rule, spare, "   | X |\n", rule, spare, spare, spare)});
  }
}

TEST(PastedBoards, WhatFollowsTheCells) {
  expect_board("XO./.../... O", {"x,o,b,b,b,b,b,b,b O", "x o b b b b b b b O", "XO.\n...\n...\nO",
                                 "XO.\n...\n...\n\nO to move.", "XO. ... ... O",
                                 "['X','O','','','','','','',''] O"});
  expect_board("XO./.../...:A2,A1 O", {"XO.\n...\n...\n:A2,A1", "x,o,b,b,b,b,b,b,b:A2,A1"},
               "vanishing");
}

TEST(PastedBoards, WhatIsUnclearIsRefusedWithTheCause) {
  const std::vector<std::array<const char*, 2>> cases = {
      {"1,2,0,0,1,0,0,0,0", "digits"},
      {"000000001", "digits"},
      {"[[1,-1,0],[0,1,0],[0,0,0]]", "digits"},
      {"1 0 2\n0 1 0\n0 0 0", "digits"},
      {"X|0|.\n.|X|.\n.|.|.", "digits"},
      {"0,X,O,X,O,X,X,O,X", "digits"},
      {"x,o,b,b,x,b,b,b", "8 cells"},
      {"x,o,b,b,x,b,b,b,b,b", "10 cells"},
      {"x,o,b,b,q,b,b,b,b", "\"q\", at B2"},
      {"[['X','O'],['','X','',''],['','','']]", "wrong size"},
      {"XO.\n.X.", "wrong size"},
      {"XO.\n.X.\n...\n...", "wrong size"},
      {"X O\n X\n...", "\"X O\" does not fit"},
      {"X | | O | X\n | | \n | | ", "wrong size"},
      {"x,o,b,b,x,b,b,b,b\nx,o,b,b,x,b,b,b,b", "wrong size"}};
  for (const auto& each : cases) {
    EXPECT_THAT(read_as("classic", each[0]), HasSubstr(each[1])) << each[0];
  }
}

// Each form has its own way to go wrong with a mark in the last cell, or an empty first column.
TEST(PastedBoards, EveryClassicPositionInEachForm) {
  struct Form {
    std::string_view empty, between_cells, between_rows, open, close;
  };
  const std::array forms = {
      Form{"b", ",", ",", "", ",true"}, Form{"", "\t", "\t", "", ""},
      Form{".", " ", " ", "", ""},      Form{"None", ", ", "], [", "[[", "]]"},
      Form{"-", "", "\n", "", "\n"},    Form{" ", " | ", "\n--+---+--\n", "", ""}};
  for_each_position(Game(), [&](const Game& game) {
    for (const Form& form : forms) {
      std::string text(form.open);
      for (int cell = 0; cell < 9; ++cell) {
        if (cell > 0) text += cell % 3 == 0 ? form.between_rows : form.between_cells;
        text += game.at(cell) ? to_string(*game.at(cell)) : cat(form.empty);
      }
      ASSERT_EQ(read_as("classic", cat(text, form.close)), game.board()) << text;
    }
  });
}

TEST(PastedBoards, AreToldFromMovesAndHeaders) {
  for (const char* text :
       {"X../.../...", "O../.X./...:B2,A1", "x,o,b,b,x,b,b,b,b,1", ",,,,,,,,",
        "7,x,o,b,b,x,b,b,b,b", "000000001", "1,2,0,0,1,0,0,0,0,true", "[null]"}) {
    EXPECT_TRUE(is_meant_as_board({}, text)) << text;
  }
  for (const char* text : {"B2", "1,2,3,5,4,6,8,7,9", "1. B2 A1", "X: B2 O: A1", "b2a1", "2 1",
                           R"(["B2", "A1"])", "[Event \"x\"] 5"}) {
    EXPECT_FALSE(is_meant_as_board({}, text)) << text;
  }
  EXPECT_TRUE(is_header_row({}, "V1,V2,V3,V4,V5,V6,V7,V8,V9,V10"));
  EXPECT_TRUE(is_header_row({}, "a1;a2;a3;b1;b2;b3;c1;c2;c3;winner"));
  EXPECT_FALSE(is_header_row({}, "B2 B2 A1 A2 A3 B1 B3 C1 C2"));
  EXPECT_FALSE(is_header_row({}, "x,o,b,b,q,b,b,b,b,true"));
}

}  // namespace
}  // namespace ttt
