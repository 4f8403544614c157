// Seats, undo and the score; and the beginners' Board.
#include "session/session.hpp"

#include <sstream>

#include "session/phrases.hpp"
#include "support.hpp"
#include "terminal/drawing/picture.hpp"
#include "tictactoe/board.hpp"

namespace ttt {
namespace {

Session session_of(int players, First first, std::optional<Mark> mark = {},
                   std::uint64_t seed = 1) {
  return {{"classic", players, first, mark, Level::Medium, ""}, seed};
}

void play(Session& session, std::string_view moves) {
  for (const std::string_view move : split_moves(moves)) session.play(session.game().parse(move));
}

TEST(Session, UndoTakesYourMoveAndTheReply) {
  Session session = session_of(1, First::You);
  play(session, "5 1");
  EXPECT_TRUE(session.undo());
  EXPECT_THAT(session.game().moves(), IsEmpty());
  EXPECT_FALSE(session.undo());
  EXPECT_TRUE(session.redo());
  EXPECT_EQ(session.game().board(), "O../.X./...");
  EXPECT_FALSE(session.redo());
}

TEST(Session, TheComputersOpeningIsNotUndone) {
  Session session = session_of(1, First::Computer);
  play(session, "5");
  EXPECT_FALSE(session.undo());
  play(session, "1");
  EXPECT_TRUE(session.undo());  // While the computer thinks.
  EXPECT_EQ(session.game().moves().size(), 1);
}

TEST(Session, TwoPeopleUndoOneMoveAndANewMoveEndsRedo) {
  Session session = session_of(2, First::You);
  play(session, "5 1");
  session.undo();
  EXPECT_EQ(session.game().moves().size(), 1);
  EXPECT_THROW(play(session, "5"), IllegalMove);
  EXPECT_TRUE(session.can_redo());
  play(session, "2");
  EXPECT_FALSE(session.can_redo());
}

TEST(Session, UndoAfterTheEndTakesBackThePoint) {
  Session session = session_of(1, First::You);
  play(session, "1 4 2 5 3");
  EXPECT_EQ(score_text(session), "Score: You 1, Computer 0, Ties 0");
  session.undo();
  EXPECT_EQ(session.score().one, 0);
  session.redo();
  session.new_game();
  EXPECT_EQ(session.score().one, 1);
  session.new_game({.game = "misere", .mark = {}, .bot = ""});
  EXPECT_EQ(session.score().one, 0);
}

TEST(Session, EachGameHasANewTossAndTheStarterIsX) {
  Session session = session_of(1, First::Toss);
  int yours = 0;
  for (int round = 0; round < 200; ++round, session.new_game()) {
    EXPECT_EQ(session.game().first(), Mark::X);
    yours += session.computer_to_move() ? 0 : 1;
  }
  EXPECT_NEAR(yours, 100, 25);
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_EQ(session_of(1, First::Toss, Mark::O, seed).mark_of(Seat::One), Mark::O);
  }
}

TEST(Session, SwapLetsTheOtherSideStartWithItsOwnMark) {
  Session session = session_of(2, First::You, Mark::O);
  EXPECT_EQ(session.game().to_move(), Mark::O);
  session.swap();
  EXPECT_EQ(turn_text(session), "Player 2's move (X).");
}

TEST(Session, AnEasierLevelIsMentionedAfterThreeLosses) {
  Session session = session_of(1, First::Computer);
  for (int losses = 1; losses <= 3; ++losses) {
    session.new_game();
    play(session, "1 4 2 5 3");
    EXPECT_EQ(easier_level(session), losses == 3 ? std::optional(Level::Easy) : std::nullopt);
  }
  session.set_level(Level::Easy);
  EXPECT_FALSE(easier_level(session));
}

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
