// The coach never says anything false: values, distances and each claim in its reasons are checked
// against the naive rules.
#include "coach/coach.hpp"

#include "base/text.hpp"
#include "coach/reasons.hpp"
#include "game/state.hpp"
#include "support.hpp"

namespace ttt {
namespace {

TEST(Review, NamesAMissedWinAndDoesNotPraiseALostMove) {
  const Game game = game_of("classic", "1 2 5 3 8");
  const Review result = review(game);
  EXPECT_THAT(result.moves[4].reason, testing::StartsWith("Misses the win at C3. Now O"));
  EXPECT_EQ(heading(game, result.moves[3], 3), "4. O A3: already lost.");
  EXPECT_EQ(result.moves[3].advice, "C3 would have held out longer.");
}

Names verdicts(const Review& review) {
  Names names;
  for (const MoveReview& move : review.moves) names.push_back(to_string(move.verdict));
  return names;
}

TEST(Review, FindsTheMoveThatDecidedTheGame) {
  const Game game = game_of("classic", "A1 B2 C3 A3 C1 B1 C2");
  const Review result = review(game);
  EXPECT_THAT(verdicts(result),
              ElementsAre("good", "good", "good", "mistake", "good", "good", "good"));
  EXPECT_EQ(result.decisive, 3);
  EXPECT_THAT(move_names(game, result.moves[3].better), ElementsAre("A2", "B1", "B3", "C2"));
  EXPECT_EQ(summary(game, result), "Move 4 (O plays A3) decided the game.");
}

TEST(Review, TellsASlowWinFromAMistake) {
  const Game game = game_of("classic", "1 3 2 4 5 7 6");
  const MoveReview slow = review(game).moves.back();
  EXPECT_EQ(slow.verdict, Verdict::Slow);
  EXPECT_THAT(move_names(game, slow.better), ElementsAre("C2", "C3"));
}

TEST(Review, BlamesNobodyForAGameThatWasLostFromTheStart) {
  Game game("morris");
  while (!game.outcome()) game.play(analyze(game).moves.front().move);
  EXPECT_FALSE(review(game).decisive);
  EXPECT_THAT(verdicts(review(game)), testing::Each("good"));
}

TEST(Review, ASecondTryMustBeBetter) {
  const Game game = game_of("classic", "A1 B2 C3");
  const auto attempt = [&](const char* move) {
    return try_again(game, game.parse("A3"), game.parse(move), {});
  };
  EXPECT_FALSE(attempt("A3").better);
  EXPECT_FALSE(attempt("C1").better);
  EXPECT_TRUE(attempt("B1").better);
  EXPECT_THROW(attempt("B2"), IllegalMove);
}

}  // namespace
}  // namespace ttt
