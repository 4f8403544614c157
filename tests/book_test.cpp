// The opening books, against the rules and against a search that has never seen them.
#include "game/book.hpp"

#include "base/contains.hpp"
#include "base/text.hpp"
#include "coach/advice.hpp"
#include "support.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

class Books : public testing::TestWithParam<std::string> {};

TEST_P(Books, EveryLineIsLegalAndGoesOnFromAnEarlierOne) {
  std::set<std::string_view> earlier;
  for (const std::string_view line : split(book_lines(GetParam()))) {
    Game game(GetParam());
    for (const char letter : line) game.play(Move::place(letter - '0'));
    EXPECT_EQ(Book::line_of(game), line);
    EXPECT_FALSE(game.outcome());
    EXPECT_TRUE(line.size() == 1 || earlier.contains(line.substr(0, line.size() - 2))) << line;
    earlier.insert(line);
  }
  EXPECT_GT(earlier.size(), 100);
}

TEST_P(Books, WhereTheBookEndsTheWinIsSoonProven) {
  Random random(1);
  for (int sample = 0; sample < 30; ++sample) {
    Game game(GetParam(), sample % 2 == 0 ? Mark::X : Mark::O);
    for (auto moves = book_moves(game); !moves.empty(); moves = book_moves(game)) {
      game.play(random.pick(moves));
      game.play(random.pick(game.legal_moves()));
    }
    EXPECT_EQ(solve(game, {1e6, nullptr, 3'000'000}).value, Value::Win) << game.board();
  }
}

TEST_P(Books, MasterKnowsThemAndSolveDoesNot) {
  const Game game(GetParam());
  const std::vector<Move> known = book_moves(game);
  EXPECT_EQ(known.size(), GetParam() == "qubic" ? 16 : 1);
  Context context{Random(1), {1e6, nullptr, 1}};
  EXPECT_THAT(known, testing::Contains(make_computer(Level::Master)->choose(game, context)));
  EXPECT_EQ(solve(game, {1e6, nullptr, 10'000}).value, Value::Unknown);
}

// A player who follows the hints keeps the win, and is told of it at every move.
TEST_P(Books, HintsWinForTheStarter) {
  const Limits limits{1e6, nullptr, 600'000};
  Context context{Random(2), {1e6, nullptr, 1000}};
  Game game(GetParam());
  while (!game.outcome()) {
    const Analysis analysis = analyze(game, limits);
    ASSERT_EQ(analysis.evaluation->value, Value::Win) << game.board();
    game.play(analysis.moves.front().move);
    if (!game.outcome()) game.play(make_computer(Level::Hard)->choose(game, context));
  }
  EXPECT_EQ(game.outcome(), Outcome::XWins);
}

TEST_P(Books, TheFirstHintPlaysTheWinOut) {
  Game game(GetParam());
  const Advice advice = advise(game, {1e6, nullptr, 3'000'000});
  for (const NarratedMove& step : advice.hint.narration) game.play(step.move);
  EXPECT_EQ(game.outcome(), Outcome::XWins) << game.board();
}

TEST_P(Books, TheCoachKnowsWhatTheyProveAndNoMore) {
  const Limits limits{1e6, nullptr, 2000};
  Game game(GetParam());
  const std::vector<Move> known = book_moves(game);
  for (const MoveAnalysis& each : analyze(game, limits).moves) {
    EXPECT_EQ(each.evaluation.value, contains(known, each.move) ? Value::Win : Value::Unknown);
  }
  game.play(known.back());
  EXPECT_EQ(analyze(game, limits).evaluation->value, Value::Loss);
  game.undo();
  game.play(game.legal_moves()[1]);
  EXPECT_EQ(analyze(game, limits).evaluation->value, Value::Unknown);
}

TEST_P(Books, AnEstimatedMoveIsNotSaidToLetTheWinGo) {
  const Game game(GetParam());
  const std::string reason =
      explain_position(game, {1e6, nullptr, 2000}).moves.back().reason.text();
  EXPECT_THAT(reason, HasSubstr("X can force a win"));
  EXPECT_THAT(reason, testing::Not(HasSubstr("could have won")));
}

INSTANTIATE_TEST_SUITE_P(, Books, testing::Values("qubic", "four-in-a-row"), test_name);

// After the middle column every reply loses, and one at the edge loses soonest.
TEST(BestTry, IsNotAtTheEdgeInFourInARow) {
  Game game("four-in-a-row");
  game.play(book_moves(game).front());
  const Analysis analysis = analyze(game, {1e6, nullptr, 200'000});
  ASSERT_EQ(analysis.evaluation->value, Value::Loss);
  EXPECT_THAT(game.to_string(analysis.moves.front().move), testing::MatchesRegex("[C-E].*"));
}

}  // namespace
}  // namespace ttt
