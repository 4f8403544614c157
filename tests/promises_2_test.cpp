// Programs written against the second release's headers. A change here needs its step in
// CHANGELOG.md.
#include <gtest/gtest.h>

#include <tictactoe/arena.hpp>
#include <tictactoe/solve.hpp>

namespace ttt {
namespace {

static_assert(static_cast<int>(Hypothesis::H0) == 0 && static_cast<int>(Hypothesis::H1) == 1);

TEST(Promises2, PastedBoardsAndWrittenMoves) {
  for (const char* board : {"x,b,o,b,x,b,b,b,b,positive", "X . O\n. X .\n. . .",
                            R"([["X", None, "O"], [None, "X", None], [None, None, None]])"}) {
    EXPECT_EQ(Game::from_board("classic", board).board(), "X.O/.X./...") << board;
  }
  for (const char* list :
       {"1. B2 A1 2. C3", "X: B2\nO: A1\nX: C3", "b2a1c3", R"(["B2", "A1", "C3"])",
        "[Event \"Club\"] B2 {centre} A1 C3 * # short"}) {
    Game game;
    game.play_all(list);
    EXPECT_EQ(game.board(), "O../.X./..X") << list;
  }
}

TEST(Promises2, ALimitOfNodesRepeatsAMove) {
  const auto move = [] {
    Context context{Random(1), Limits{1e6, nullptr, 500}};
    return make_computer(Level::Master)->choose(Game("ultimate"), context);
  };
  EXPECT_EQ(move(), move());
  EXPECT_EQ(Limits().nodes, 0);
}

TEST(Promises2, Solve) {
  const Solution won = solve(Game::from_board("classic", "XX./OO./..."));
  EXPECT_EQ(won.value, Value::Win);
  EXPECT_EQ(won.move, Move::place(2));
  const SolveOptions options{
      .memory = 4'000'000, .threads = 2, .on_progress = [](const SolveProgress& progress) {
        EXPECT_LE(progress.refuted, progress.moves);
      }};
  const Solution drawn = solve(Game("4,4,4"), Limits{1e6}, options);
  EXPECT_EQ(drawn.value, Value::Draw);
  EXPECT_GT(drawn.nodes, 0);
  EXPECT_THROW(solve(Game::from_board("classic", "XXX/OO./...")), InvalidInput);
}

TEST(Promises2, OpeningsAndTheSequentialTest) {
  const PlayerFactory master = [] { return make_computer(Level::Master); };
  const PlayerFactory random = [] { return make_computer(Level::Random); };
  const MatchOptions from_openings{.games = 4, .openings = {{Move::place(4)}, {Move::place(0)}}};
  const MatchResult level = match(Game(), master, master, from_openings);
  EXPECT_EQ(level.openings, 2);
  EXPECT_EQ(level.pairs, (std::array<std::int64_t, 5>{0, 0, 2, 0, 0}));
  EXPECT_EQ(level.elo(), 0);
  EXPECT_GE(level.distinct, 2);
  EXPECT_EQ(level.sprt, std::nullopt);
  const MatchOptions tested{.games = 10'000, .sprt = std::array{0.0, 50.0}};
  EXPECT_EQ(match(Game(), master, random, tested).sprt, Hypothesis::H1);
}

// A member that is added must come last, and have a default.
TEST(Promises2, TheOrderOfMembers) {
  const SolveProgress progress{1, 2, 3};
  EXPECT_TRUE(progress.nodes == 1 && progress.refuted == 2 && progress.moves == 3);
  const SolveOptions options{1, 2, {}};
  EXPECT_TRUE(options.memory == 1 && options.threads == 2);
  const Solution solution{Value::Win, Move::place(4), 3};
  EXPECT_TRUE(solution.move == Move::place(4) && solution.nodes == 3);
  const MatchOptions asked{10, 2, 3, Limits{}, {}, {}, {{Move::place(4)}}, std::array{0.0, 10.0}};
  EXPECT_TRUE(asked.openings.size() == 1 && asked.sprt);
  const MatchResult result{{}, {}, 0, 0, "", "", 6, 7, {1, 2, 3, 4, 5}, Hypothesis::H0};
  EXPECT_TRUE(result.distinct == 6 && result.openings == 7 && result.pairs[4] == 5 && result.sprt);
}

}  // namespace
}  // namespace ttt
