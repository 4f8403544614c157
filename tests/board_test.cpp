// The beginners' Board.
#include "tictactoe/board.hpp"

#include <sstream>

#include "support.hpp"
#include "terminal/drawing/picture.hpp"

namespace ttt {
namespace {

TEST(Board, PlacesAndPrintsLikeTheDialogue) {
  std::ostringstream out;
  Board board(Mark::O, Mark::X, out);
  EXPECT_TRUE(board.display(Mark::O, 1));
  EXPECT_EQ(
      out.str(),
      "    1   2   3\nA   O |   |\n   -----------\nB     |   |\n   -----------\nC     |   |\n");
  out.str("");
  EXPECT_FALSE(board.display(Mark::X, 1));
  EXPECT_EQ(out.str(), "");
  EXPECT_EQ(board.computer_play(), 5);
  EXPECT_EQ(board.at(5), std::nullopt);
  EXPECT_TRUE(board.display(Mark::X, 9));
  EXPECT_EQ(out.str(), plain_board(view_of(Game::from_board("classic", "O.......X"))));
}

TEST(Board, ThrowsForWhatIsNeverAllowed) {
  std::ostringstream out;
  EXPECT_THROW(Board(Mark::X, Mark::X, out), InvalidInput);
  Board board(Mark::X, Mark::O, out);
  EXPECT_THROW(board.display(Mark::X, 0), InvalidInput);
  EXPECT_THROW(board.display(Mark::X, 10), InvalidInput);
  EXPECT_THROW(board.display(Mark::O, 1), IllegalMove);
  for (const int box : {1, 4, 2, 5, 3}) {
    EXPECT_EQ(board.check_end_of_game(), Board::Status::Running);
    board.display(box < 4 ? Mark::X : Mark::O, box);
  }
  EXPECT_EQ(board.check_end_of_game(), Board::Status::XWins);
  EXPECT_THROW(board.display(Mark::O, 1), IllegalMove);
  board.clear();
  EXPECT_TRUE(board.display(Mark::X, 1));
}

}  // namespace
}  // namespace ttt
