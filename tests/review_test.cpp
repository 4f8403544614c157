// Reviews and hints: the right move gets the blame, and no two moves contradict each other.
#include "coach/review.hpp"

#include "base/text.hpp"
#include "coach/advice.hpp"
#include "coach/hindsight.hpp"
#include "coach/words/reviews.hpp"
#include "naive_facts.hpp"
#include "support.hpp"

namespace ttt {
namespace {

// With budgets of nodes, so that it is the same on any machine.
GameReview review_in_nodes(const Game& game, std::uint64_t nodes) {
  std::vector<RatedPosition> positions;
  while (positions.size() < positions_to_rate(game)) {
    Budget budget(no_hurry, nodes);
    positions.push_back({rate_moves(game_after(game, positions.size()), budget, 1)});
  }
  Budget budget(no_hurry, 20 * nodes);
  return conclude_within(budget, game, std::move(positions));
}

Game played_out(const char* name, Random& random) {
  Game game(name, random.below(2) == 0 ? Mark::X : Mark::O);
  while (!game.outcome()) game.play(random.pick(game.legal_moves()));
  return game;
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
  const GameReview whole = review_game(game, {});
  EXPECT_EQ(summary_of(game, whole), "O's move 2, A3, decided the game.");
  EXPECT_EQ(summary_of(game, whole, Mark::O), "Your move 2, A3, decided the game.");
  EXPECT_EQ(result.moves[3].summary, "A3 lets X make a fork.");
  EXPECT_THAT(whole.moments, ElementsAre(3));
  EXPECT_EQ(whole.moves[3].advice.explanation.annotations.better, game.parse("A2"));
  EXPECT_FALSE(whole.moves[3].without_answer.annotations.better);
}

TEST(Review, BlamesTheLosersLastMistakeByNaiveSearch) {
  Random random(1);
  for (const char* name : {"classic", "misere"}) {
    naive::Solver solver;
    for (int sample = 0; sample < 150; ++sample) {
      const Game game = played_out(name, random);
      naive::Game twin = twin_of(game_after(game, 0));
      std::optional<std::size_t> expected;
      for (std::size_t i = 0; i < game.moves().size(); ++i) {
        const std::string move = game.to_string(game.moves()[i]);
        const int after = solver.move(twin, move).value;
        const bool is_loser = outcome_of(game) == std::string{twin.turn == 'X' ? 'O' : 'X'};
        const bool fits = is_loser ? after < 0 : outcome_of(game) == "draw" && after == 0;
        if (fits && after < solver.position(twin).value) expected = i;
        twin = twin.after(move);
      }
      const GameReview whole = review_game(game, {});
      EXPECT_LE(whole.moments.size(), 3);
      // A draw may also be put down to a later move that won too slowly.
      EXPECT_TRUE(whole.decisive == expected ||
                  whole.moves[*whole.decisive].verdict == Verdict::Slow)
          << join(move_names(game, game.moves()), " ");
    }
  }
}

TEST(Review, NamesAMissedWinAndDoesNotPraiseALostMove) {
  const Game game = game_of("classic", "1 2 5 3 8");
  const GameReview result = review_game(game, {});
  EXPECT_EQ(result.moves[4].reason.summary(), "With C2, X misses a win in one move.");
  EXPECT_EQ(heading_of(game, result.moves[3], 3), "2. O A3: already lost.");
  EXPECT_EQ(advice_of(game, result.moves[3]), "C3 would have held out longer.");
  EXPECT_THAT(result.moments, ElementsAre(1, 4));
}

TEST(Review, TellsASlowWinFromAMistake) {
  const Game game = game_of("classic", "1 3 2 4 5 7 6");
  const MoveReview slow = review(game).moves.back();
  EXPECT_EQ(slow.verdict, Verdict::Slow);
  EXPECT_THAT(move_names(game, slow.better), ElementsAre("C2", "C3"));
}

TEST(Review, BlamesADrawByRepetitionOnTheWinThatWasPutOff) {
  const Review result = review(
      game_of("morris", "B2 A1 B3 B1 C1 A3 B2-C2 A3-A2 C2-B2 A2-A3 B2-C2 A3-A2 C2-B2 A2-A3"));
  EXPECT_EQ(result.moves.at(result.decisive.value()).verdict, Verdict::Slow);
}

TEST(Review, SaysSoIfAGameWasLostFromTheStart) {
  Game game("morris");
  while (!game.outcome()) game.play(analyze(game).moves.front().move);
  EXPECT_THAT(verdicts(review(game)), testing::Each("good"));
  const GameReview whole = review_game(game, {});
  EXPECT_FALSE(whole.decisive);
  EXPECT_THAT(summary_of(game, whole), HasSubstr("lost for O from the start"));
}

TEST(Review, GivesTheMovesJudgedSoFarIfItIsCancelled) {
  std::atomic<bool> cancel = false;
  const GameReview whole = review_game(game_of("classic", "A1 B2 C3 A3 C1 B1 C2"), {1, &cancel},
                                       [&](std::size_t done) { cancel = done == 5; });
  EXPECT_EQ(whole.moves.size(), 5);
  EXPECT_FALSE(whole.decisive);
  EXPECT_THAT(summary_of(game_of("classic", "A1 B2 C3 A3 C1 B1 C2"), whole),
              Not(HasSubstr("from the start")));
}

// What a move is said to be worth is what the best reply leaves of it.
void expect_agreement(const GameReview& review) {
  for (std::size_t i = 0; i + 1 < review.moves.size(); ++i) {
    const Evaluation& worth = review.moves[i].evaluation;
    const Evaluation& reply = review.moves[i + 1].best;
    SCOPED_TRACE(cat("move ", i + 1));
    if (worth.value == Value::Draw) {
      EXPECT_NE(reply.value, Value::Win);
    } else {
      EXPECT_NEAR(worth.estimate, 1 - reply.estimate, 1e-9);
    }
  }
}

void expect_turning_point(const Game& game, const GameReview& review) {
  ASSERT_TRUE(review.decisive) << summary_of(game, review);
  const JudgedMove& move = review.moves[*review.decisive];
  EXPECT_EQ(game.outcome(), win_for(other(move.mark)));
  EXPECT_TRUE(is_error(move.verdict));
  EXPECT_NE(move.best.value, Value::Loss);
  EXPECT_THAT(move.better, Not(IsEmpty()));
  EXPECT_THAT(advice_of(game, move), HasSubstr("Better was"));
  EXPECT_EQ(review.moments.front(), review.decisive);
}

TEST(Review, FindsTheTurningPointOfLostGomokuGames) {
  for (const char* moves :
       {"H8 J8 I8 I7 G9 J9 F7 J7 K7 J6 E9 J5", "J7 J6 I8 K6 I6 B6 I7 F4 I5 I4 I9"}) {
    const Game game = game_of("gomoku", moves);
    const GameReview review = review_in_nodes(game, 2'000);
    expect_agreement(review);
    expect_turning_point(game, review);
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
      EXPECT_THAT(heading_of(game, review.moves[i], i), Not(HasSubstr("unknown")));
    }
  }
}

TEST(Review, NeverContradictsItselfInLargeGames) {
  Random random(2);
  for (const char* name : {"ultimate", "ultimate-majority", "ultimate", "5,5,4", "4,4,4"}) {
    const Game game = played_out(name, random);
    SCOPED_TRACE(cat(name, ' ', join(move_names(game, game.moves()), " ")));
    const GameReview review = review_in_nodes(game, 200);
    expect_agreement(review);
    if (game.outcome() != Outcome::Draw) expect_turning_point(game, review);
  }
}

// The ratings are made up here, so that the test does not depend on what a search happens to miss.
TEST(Hindsight, CarriesAProofBothWays) {
  const Game game = game_of("ultimate", "E5");
  const Move first = game.parse("D4");
  const Move second = game.parse("D5");
  std::vector<Rating> next = {{first, estimated(0.64)}, {second, estimated(0.3)}};
  std::vector<Rating> earlier = {{game.moves()[0], estimated(0.9)}, {first, estimated(0.5)}};
  carry_back(game.moves()[0], earlier, next);
  EXPECT_EQ(earlier.front().move, first);
  EXPECT_DOUBLE_EQ(earlier.back().evaluation.estimate, 0.36);

  Budget budget(no_hurry, 100);
  carry_forward({game.moves()[0], proven(Value::Loss), {second}}, game, next, budget);
  EXPECT_EQ(next.front().move, second);
  carry_back(game.moves()[0], earlier, next);
  EXPECT_EQ(earlier.back().evaluation.value, Value::Loss);
  EXPECT_THAT(earlier.back().line, ElementsAre(second));
}

TEST(Hindsight, RefutesAnAlternativeThatOnlyLookedBetter) {
  const Game game = game_of("gomoku", "K9 I9 K11 J8 I11 H10");
  std::vector<Rating> ratings = {{game.parse("A1"), estimated(0.7)},
                                 {game.parse("K7"), estimated(0.5)},
                                 {game.parse("A2"), estimated(0.01)},
                                 {game.parse("A3"), proven(Value::Loss)}};
  Budget budget(no_hurry, 20'000);
  test_alternatives(game, game.parse("A3"), ratings, budget);
  EXPECT_EQ(ratings.front().move, game.parse("K7"));
  EXPECT_EQ(rating_of(game.parse("A1"), ratings).evaluation.value, Value::Loss);
}

TEST(SecondTry, MustBeBetter) {
  const Game game = game_of("classic", "A1 B2 C3");
  const JudgedMove first = review_game(game_of("classic", "A1 B2 C3 A3"), {}).moves.back();
  const auto attempt = [&](const char* move) {
    return judge_try(game, first, game.parse(move), {});
  };
  EXPECT_FALSE(attempt("A3").better);
  EXPECT_FALSE(attempt("C1").better);
  EXPECT_THAT(attempt("C1").explanation.sentence.text(), "C1 lets X make a fork.");
  EXPECT_TRUE(attempt("B1").better);
  EXPECT_THROW(attempt("B2"), IllegalMove);
}

TEST(SecondTry, IsNeverPraisedInALostPosition) {
  const Game game = game_of("classic", "B2 A2 A1");
  const GameReview review = review_game(game_of("classic", "B2 A2 A1 B1"), {});
  EXPECT_FALSE(is_worth_a_try(review, 3));
  for (const Move move : game.legal_moves()) {
    EXPECT_FALSE(judge_try(game, review.moves[3], move, {}).better);
  }
}

TEST(Hint, InALostPositionFindsTheLastChanceByNaiveSearch) {
  Random random(3);
  naive::Solver solver;
  int lost = 0;
  for (int sample = 0; sample < 400; ++sample) {
    const Game game = random_game("classic", 3 + (sample % 5), random);
    const Advice advice = advise(game, {});
    const bool is_lost = solver.position(twin_of(game)).value < 0;
    const naive::Game twin = twin_of(game);
    const char opponent = naive::opponent(twin.turn);
    if (const Names dangers = naive::wins(twin, opponent); is_lost && !dangers.empty()) {
      EXPECT_THAT(dangers, testing::Contains(game.to_string(*advice.hint.annotations.better)));
      // Of three ways to win, it shows only the one that it blocks.
      EXPECT_EQ(advice.hint.annotations.threats.size(), dangers.size() == 2 ? 2 : 1);
    }
    EXPECT_EQ(advice.hint.sentence.side != game.to_move(), is_lost);
    std::optional<std::size_t> expected;
    for (std::size_t ply = game.moves().size() % 2; is_lost && ply < game.moves().size();
         ply += 2) {
      if (solver.position(twin_of(game_after(game, ply))).value >= 0) expected = ply;
    }
    EXPECT_EQ(advice.last_chance, expected);
    lost += is_lost ? 1 : 0;
  }
  EXPECT_GT(lost, 20);
}

TEST(Hint, OffersNoWayBackIfNothingCouldHaveSavedTheGame) {
  const Advice advice = advise(game_of("morris", "B2"), {});
  EXPECT_THAT(advice.hint.sentence.text(), HasSubstr("X can force a win"));
  EXPECT_FALSE(advice.last_chance);
}

TEST(Advice, ShowsTheBestFewOfALargeGameAndSumsUpTheRest) {
  const Game game = game_of("4,4,3", "B2 A1");
  const Advice advice = advise(game, no_hurry);
  EXPECT_EQ(advice.values.moves.size(), 5);
  int others = 0;
  for (const Sentence& sentence : advice.values.rest) others += sentence.count;
  EXPECT_EQ(others, 9);
  EXPECT_EQ(explain_position(game, no_hurry).moves.size(), 14);
  EXPECT_EQ(advise(Game(), {}).values.moves.size(), 9);

  const std::vector<Evaluation> rest = {proven(Value::Draw), estimated(0.45), estimated(0.2),
                                        proven(Value::Loss), proven(Value::Loss, 4)};
  EXPECT_EQ(text_of(the_rest(rest)),
            "1 other move draws. 2 other moves lose. The rest get 45% or less (estimated).");
}

TEST(Hint, InQubicShowsAWholeChainOfThreats) {
  Game game = game_of("qubic", "A1 B3 A4 C2 D1 P3 M1 N3");
  const Advice advice = advise(game, {no_hurry.seconds, nullptr, 200'000});
  EXPECT_GE(advice.hint.narration.size(), 7);
  for (const NarratedMove& step : advice.hint.narration) {
    const naive::Game twin = twin_of(game);
    EXPECT_TRUE(twin.turn == 'X' || !naive::wins(twin, 'X').empty()) << game.board();
    game.play(step.move);
  }
  EXPECT_EQ(game.outcome(), Outcome::XWins);
}

}  // namespace
}  // namespace ttt
