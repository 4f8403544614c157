// solve(): published values, threads, limits and progress.
#include "tictactoe/solve.hpp"

#include <thread>

#include "search/rating.hpp"
#include "support.hpp"

namespace ttt {
namespace {

TEST(Solve, FindsThePublishedValues) {
  for (const char* name : {"3,3,3", "4,4,4", "5,4,4", "6,4,4", "5,5,4", "5,5,5", "6,6,5", "7,6,5",
                           "7,4,4", "7,7,5", "19,19,19"}) {
    EXPECT_EQ(solve(Game(name), no_hurry).value, Value::Draw) << name;
  }
  for (const char* name : {"4,3,3", "4,4,3", "6,5,4", "6,6,4", "19,19,3"}) {
    EXPECT_EQ(solve(Game(name), no_hurry).value, Value::Win) << name;
  }
}

TEST(Solve, AClaimedWinIsPlayedOutAgainstTheBestResistance) {
  for (const char* name : {"4,4,3", "6,5,4", "6,6,4"}) {
    Game game(name);
    while (!game.outcome()) {
      const Solution solution = solve(game, no_hurry);
      ASSERT_EQ(solution.value, Value::Win) << game.board();
      game.play(solution.move.value());
      // The reply whose refutation takes the most work.
      Move hardest;
      std::uint64_t most = 0;
      for (const Move reply : game.legal_moves()) {
        Game next = game;
        next.play(reply);
        const Solution refutation = solve(next, no_hurry);
        ASSERT_EQ(refutation.value, Value::Win) << next.board();
        if (refutation.nodes >= most) hardest = reply;
        most = std::max(most, refutation.nodes);
      }
      if (!game.outcome()) game.play(hardest);
    }
    EXPECT_EQ(outcome_of(game), "X");
  }
}

TEST(Solve, ThreadsFindTheSameValuesAndTrueMoves) {
  for (const auto& [name, value] : {std::pair{"5,5,4", Value::Draw},
                                    {"6,4,4", Value::Draw},
                                    {"7,7,5", Value::Draw},
                                    {"6,5,4", Value::Win},
                                    {"classic", Value::Draw}}) {
    Game game(name);
    const Solution solution = solve(game, no_hurry, {roomy, 3});
    ASSERT_EQ(solution.value, value) << name;
    game.play(solution.move.value());
    EXPECT_EQ(solve(game, no_hurry).value, flipped(value)) << name;
  }
  for (const int threads : {0, 257}) {
    EXPECT_THAT(refusal<InvalidInput>([&] { solve(Game(), {}, {roomy, threads}); }),
                HasSubstr("from 1 to 256"));
  }
}

TEST(Solve, SaysUnknownAtItsNodeLimit) {
  for (const char* name : {"8,8,5", "gomoku", "ultimate"}) {
    const Solution solution = solve(Game(name), {no_hurry.seconds, nullptr, 5000});
    EXPECT_EQ(solution.value, Value::Unknown) << name;
    EXPECT_FALSE(solution.move);
    EXPECT_NEAR(static_cast<double>(solution.nodes), 5000, 100) << name;
  }
}

TEST(Solve, ReportsProgressOnTheCallersThreadAndCanBeCancelled) {
  for (const int threads : {1, 2}) {
    std::atomic<bool> cancel = false;
    const auto caller = std::this_thread::get_id();
    const auto on_progress = [&](const SolveProgress& progress) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_LE(progress.refuted, progress.moves);
      if (progress.nodes > 0 && progress.moves == 64) cancel = true;
    };
    EXPECT_EQ(
        solve(Game("8,8,5"), {no_hurry.seconds, &cancel}, {roomy, threads, on_progress}).value,
        Value::Unknown);
  }
}

}  // namespace
}  // namespace ttt
