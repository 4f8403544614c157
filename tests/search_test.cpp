// Master's search in gomoku, on budgets of nodes.
#include "game/state.hpp"
#include "support.hpp"

namespace ttt {
namespace {

Move best_move(const Game& game, std::uint64_t nodes = 60'000) {
  Budget budget(no_hurry, nodes);
  Random random(1);
  return game.state().make_engine()->best_moves(game, budget, random).front();
}

Value proven_within(const Game& game, std::uint64_t nodes) {
  Budget budget(no_hurry, nodes);
  return game.state().make_engine()->solve(game, budget, 1 << 22).value;
}

// X wins here by fours, but by no chain of fewer than ten.
constexpr const char* long_chain =
    "D13 C7 F4 G8 C10 K12 H12 C8 E9 A12 J5 K1 H13 H9 F8 H1 M9 N2 C5 G14 G13 A3 C13 E3 M10 J12 L11 "
    "F11 M13 K13 F12 K7 F5 B14 J4 H14 I8 N10";

// The moves with which the mover would win at once, by the naive rules.
Names winning_moves(naive::Game twin, char mover) {
  twin.turn = mover;
  Names wins = twin.moves();
  std::erase_if(wins, [&](const std::string& move) { return !twin.after(move).has_line(mover); });
  return wins;
}

TEST(Gomoku, FindsALongWinByFours) {
  Game game = game_of("gomoku", long_chain);
  int fours = 0;
  for (game.play(best_move(game)); !game.outcome(); game.play(best_move(game))) {
    const Names threats = winning_moves(twin_of(game), 'X');
    ASSERT_THAT(threats, Not(IsEmpty())) << game.board();
    game.play(game.parse(threats.front()));
    ++fours;
  }
  EXPECT_EQ(outcome_of(game), "X");
  EXPECT_GE(fours, 10);
}

TEST(Gomoku, DefendsAgainstALongWinByFours) {
  Game game = Game::from_board("gomoku", game_of("gomoku", long_chain).board() + " O");
  Game careless = game;
  careless.play_all("O15");
  EXPECT_EQ(proven_within(careless, 20'000), Value::Win);
  game.play(best_move(game, 300'000));
  EXPECT_NE(proven_within(game, 20'000), Value::Win);
}

TEST(Gomoku, WinsByADoubleThreeAndDefendsAgainstOne) {
  const std::string two_pairs = "H6 A1 H7 A15 F8 O1 G8 ";
  Game game = game_of("gomoku", two_pairs + "O15");
  while (!game.outcome()) game.play(best_move(game, 20'000));
  EXPECT_EQ(outcome_of(game), "X");
  EXPECT_LE(game.moves().size(), 13);

  game = game_of("gomoku", "H5 G5 H6 E7 E8 I6 F8");
  EXPECT_EQ(proven_within(game_of("gomoku", "H5 G5 H6 E7 E8 I6 F8 A1"), 20'000), Value::Win);
  game.play(best_move(game));
  EXPECT_NE(proven_within(game, 20'000), Value::Win);
}

TEST(Gomoku, IsNeverCarelessWithAnOpenThree) {
  for (const char* moves : {"H7 G8 H8 G7 H9", "H6 G8 H8 G7 H9", "F6 G8 G7 H7 H8"}) {
    Game game = game_of("gomoku", moves);
    game.play(best_move(game, 5000));
    const naive::Game twin = twin_of(game);
    for (const std::string& move : twin.moves()) {
      if (move[0] < 'D' || move[0] > 'J') continue;  // Only near the three, since this is slow.
      ASSERT_LT(winning_moves(twin.after(move), 'X').size(), 2) << moves << ": " << move;
    }
  }
}

}  // namespace
}  // namespace ttt
