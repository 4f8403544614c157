// The coach never says anything false: values, distances and each claim in its reasons are checked
// against the naive rules.
#include "coach/coach.hpp"

#include "base/text.hpp"
#include "coach/reasons.hpp"
#include "game/state.hpp"
#include "support.hpp"

namespace ttt {
namespace {

Names cells_in(const std::string& text) {
  Names cells;
  for (const std::string_view word : split(text, " ,–")) {
    if (word.size() > 1 && is_digit(word[1])) cells.emplace_back(word);
  }
  return cells;
}

// The moves named between `phrase` and the end of its clause; none if the phrase is not there.
Names named_after(const std::string& reason, const std::string& phrase) {
  const std::size_t start = reason.find(phrase);
  if (start == std::string::npos) return {};
  std::size_t end = reason.find('.', start);
  for (const char* stop : {", but", ", threatening", " and threatens", " and makes"}) {
    end = std::min(end, reason.find(stop, start + phrase.size()));
  }
  return cells_in(reason.substr(start + phrase.size(), end - start - phrase.size()));
}

Names threats_of(naive::Game twin, char mark) {
  twin.turn = mark;
  twin.counts_repetition = false;
  Names wins = twin.moves();
  std::erase_if(
      wins, [&](const std::string& move) { return twin.after(move).outcome != std::string{mark}; });
  return wins;
}

bool anyone_can_win(const naive::Game& twin) {
  const Names moves = twin.moves();
  return twin.outcome.size() == 1 || std::any_of(moves.begin(), moves.end(), [&](const auto& move) {
           return anyone_can_win(twin.after(move));
         });
}

// Whether the ends of a named line, and so the line, belong to `mark`.
bool owns(const Game& game, const naive::Game& twin, const Names& cells, char mark) {
  return twin.has_line(mark) &&
         std::all_of(cells.begin(), cells.end(), [&](const std::string& cell) {
           return twin.cells[game.parse(cell).to()] == mark;
         });
}

void check_facts(const Game& game, const naive::Game& twin, const std::string& move,
                 std::string reason) {
  for (std::size_t i = 0; i < reason.size(); ++i) {
    if (i == 0 || (i > 1 && reason[i - 2] == '.')) reason[i] = lower(reason[i]);
  }
  for (const std::string& win : named_after(reason, "misses the win")) {
    EXPECT_EQ(twin.after(win).outcome, std::string{twin.turn});
  }
  const naive::Game after = twin.after(move);
  const std::string opponent{after.turn};
  const Names made = named_after(reason, "completes the line");
  EXPECT_EQ(!made.empty(), owns(game, after, made, twin.turn));
  if (const Names line = named_after(reason, "blocks the line"); !line.empty()) {
    naive::Game passed = twin;
    passed.turn = after.turn;
    const Names dangers = threats_of(twin, after.turn);
    EXPECT_TRUE(std::any_of(dangers.begin(), dangers.end(), [&](const std::string& danger) {
      return game.parse(danger).to() == game.parse(move).to() &&
             owns(game, passed.after(danger), line, after.turn);
    }));
  }
  for (const char* phrase : {"threatens to win", "threats at once"}) {
    const Names threats = named_after(reason, phrase);
    if (threats.empty()) continue;
    EXPECT_EQ(threats, threats_of(after, twin.turn));
    EXPECT_THAT(threats_of(after, after.turn), IsEmpty());
  }
  for (const std::string& win : named_after(reason, "lets " + opponent + " win")) {
    EXPECT_EQ(after.after(win).outcome, opponent);
  }
  for (const std::string& fork : named_after(reason, "lets " + opponent + " fork")) {
    EXPECT_GE(named_after(reason, ", threatening").size(), 2);
    EXPECT_EQ(named_after(reason, ", threatening"), threats_of(after.after(fork), after.turn));
  }
  EXPECT_TRUE(reason.find("obody can win") == std::string::npos || !anyone_can_win(after));
}

// `horizon` must reach the end of every won game.
void check_analysis(const Game& game, naive::Solver& solver, int horizon = 99) {
  naive::Game twin = twin_of(game);
  twin.counts_repetition = false;
  const Analysis analysis = analyze(game, no_hurry);
  ASSERT_EQ(analysis.moves.size(), twin.moves().size());
  EXPECT_EQ(analysis.evaluation.value().value, value_of(solver.position(twin, horizon)));
  EXPECT_EQ(analysis.evaluation.value().plies.value_or(0), solver.position(twin, horizon).plies);
  for (const auto& [move, evaluation, reason] : analysis.moves) {
    const std::string name = game.to_string(move);
    SCOPED_TRACE(cat(game.board(), " ", name, ": ", reason));
    const naive::Worth worth = solver.move(twin, name, horizon);
    ASSERT_EQ(evaluation.value, value_of(worth));
    ASSERT_EQ(evaluation.plies.value_or(0), worth.plies);
    EXPECT_THAT(reason, HasSubstr("(proven)"));
    if (worth.plies > 1) {
      EXPECT_THAT(reason, HasSubstr((worth.value > 0 ? "wins in " : "loses in ") +
                                    std::to_string((worth.plies + 1) / 2)));
    }
    check_facts(game, twin, name, reason);
    naive::Game line = twin.after(name);
    const Names best_line = named_after(reason, "The best line starts");
    for (std::size_t i = 1; i < best_line.size(); line = line.after(best_line[i++])) {
      EXPECT_EQ(solver.move(line, best_line[i], horizon), solver.position(line, horizon));
    }
  }
}

TEST(Coach, IsTruthfulInEveryPositionOfClassicAndMisere) {
  for (const char* name : {"classic", "misere"}) {
    naive::Solver solver;
    for_each_position(Game(name), [&](const Game& game) {
      if (!game.outcome() && !HasFailure()) check_analysis(game, solver);
    });
  }
}

TEST(Coach, IsTruthfulInSamplesOfTheSlidingGames) {
  Random random(1);
  for (const char* name : {"morris", "terni-lapilli", "picaria"}) {
    naive::Solver solver;
    for (int sample = 0; sample < 60 && !HasFailure(); ++sample) {
      check_analysis(random_game(name, sample % 12, random), solver, 16);
    }
  }
}

// Vanishing is too large for a deep naive search. But values that follow from the values one move
// on, with distances that fall to the real ends, can only be the true ones.
TEST(Coach, IsTruthfulInSamplesOfVanishing) {
  Random random(2);
  naive::Solver solver;
  for (int sample = 0; sample < 300 && !HasFailure(); ++sample) {
    const Game game = random_game("vanishing", 3 + (sample % 9), random);
    const naive::Game twin = twin_of(game);
    for (const auto& [move, evaluation, reason] : analyze(game).moves) {
      check_facts(game, twin, game.to_string(move), reason);
      const naive::Worth near = solver.move(twin, game.to_string(move), 5);
      EXPECT_EQ(evaluation.plies.value_or(99) <= 5 ? evaluation.plies : 0, near.plies);
      Game next = game;
      next.play(move);
      if (next.outcome()) continue;
      const Evaluation reply = analyze(next).evaluation.value();
      EXPECT_EQ(evaluation.value, flipped(reply.value));
      EXPECT_EQ(evaluation.plies.value_or(1), reply.plies.value_or(0) + 1);
    }
  }
}

TEST(Coach, IsTruthfulInSamplesOfLargerGrids) {
  Random random(3);
  for (const char* name : {"4,3,3", "4,4,3", "4,4,4", "5,5,4"}) {
    const int plies = shape_of(Game(name)).cells() - 8;
    for (int sample = 0; sample < 12 && !HasFailure();) {
      const Game game = random_game(name, plies, random);
      if (std::ssize(game.moves()) < plies) continue;
      naive::Solver solver;
      check_analysis(game, solver);
      ++sample;
    }
  }
}

TEST(Coach, TellsTrueFactsInGomokuAndLabelsItsGuesses) {
  const Game game = game_of("gomoku", "H7 H6 H8 G8 H9 G7");
  Budget budget(no_hurry, 20'000);
  int guesses = 0;
  for (const Rating& rating : game.state().make_engine()->rate(game, budget)) {
    const std::string reason = explain(game, rating, rating);
    const bool guess = rating.evaluation.value == Value::Unknown;
    guesses += guess ? 1 : 0;
    EXPECT_THAT(reason, HasSubstr(guess ? "(estimated)" : "(proven)"));
    EXPECT_THAT(reason, Not(HasSubstr(guess ? "best" : "likely")));
    if (rating.move.to() / 15 == 7) {
      check_facts(game, twin_of(game), game.to_string(rating.move), reason);
    }
  }
  EXPECT_GT(guesses, 0);
}

std::string reason_for(const Game& game, const char* move) {
  return review_move(game, game.parse(move), {0.01}).reason;
}

TEST(Coach, GivesTheSimplestFact) {
  EXPECT_EQ(reason_for(game_of("classic", "A1 B2 A2"), "A3"),
            "Blocks the line A1–A3 and threatens to win at C1, which forces a reply. It is a draw "
            "with best play (proven).");
  EXPECT_EQ(reason_for(game_of("classic", "B2 A2 A1 C3"), "C1"),
            "Makes two threats at once, at A3 and B1. X wins in 2 moves (proven).");
  EXPECT_THAT(reason_for(game_of("classic", "A1 B2 C3"), "A3"), HasSubstr("lets X fork at C1"));
  EXPECT_THAT(reason_for(game_of("classic", "1 2 3 5 8 7 6"), "9"),
              HasSubstr("Nobody can win any more"));
  EXPECT_THAT(reason_for(game_of("misere", "B3 C2 A3 C1 A1 B2"), "B1"),
              HasSubstr("Leaves O no cell"));
  EXPECT_THAT(reason_for(game_of("vanishing", "A3 C3 B1 A1 C2 A2"), "B3"),
              HasSubstr("mark at A3 vanish"));
  EXPECT_THAT(reason_for(game_of("ultimate", "A2 A4 A3"), "A7"),
              HasSubstr("Sends X to the top-left board, which X can win at A1"));
  EXPECT_THAT(reason_for(game_of("ultimate", "A2 A4 A3 A7"), "A1"),
              HasSubstr("Wins the top-left board and lets O play in any open board"));
}

TEST(Coach, KnowsThePublishedValuesOfTheOpenings) {
  const std::vector<Names> table = {
      {"classic", "draw", "draw", "draw"},       {"misere", "draw", "loss 9", "loss 9"},
      {"vanishing", "draw", "draw", "win 13"},   {"morris", "win 9", "draw", "loss 8"},
      {"terni-lapilli", "draw", "draw", "draw"}, {"picaria", "draw", "draw", "draw"}};
  for (const Names& row : table) {
    Names found = {row[0]};
    for (const int cell : {4, 0, 1}) {
      const Evaluation worth = review_move(Game(row[0]), Move::place(cell), {}).evaluation;
      found.push_back(to_string(worth.value) +
                      (worth.plies ? " " + std::to_string(*worth.plies) : ""));
    }
    EXPECT_EQ(found, row);
  }
}

TEST(Coach, AMoveThatRepeatsForTheThirdTimeIsADraw) {
  const Game game =
      game_of("morris", "A1 A2 B1 B3 C2 C1 C2-C3 A2-A3 C3-C2 A3-A2 C2-C3 A2-A3 C3-C2");
  const MoveReview repeat = review_move(game, game.parse("A3-A2"), {});
  EXPECT_EQ(repeat.evaluation.value, Value::Draw);
  EXPECT_THAT(repeat.reason, HasSubstr("third time"));
}

TEST(Coach, WarnsWhereARepetitionMayCutAWinShort) {
  const Game game =
      game_of("morris", "B2 A1 B3 B1 C1 A3 B2-C2 A3-A2 C2-B2 A2-A3 B2-C2 A3-A2 C2-B2 A2-A3");
  const Review result = review(game);
  EXPECT_THAT(result.moves[12].reason, HasSubstr("come up twice"));
  EXPECT_THAT(result.moves[12].reason, Not(HasSubstr("line starts")));
  EXPECT_EQ(result.moves.at(result.decisive.value()).verdict, Verdict::Slow);
}

TEST(Coach, ForgetsARepetitionThatWasTakenBack) {
  Game game = game_of("morris", "B2 A1 B3 B1 C1 A3 B2-C2 A3-A2 C2-B2 A2-A3");
  const Move slide = game.parse("B3-C3");
  EXPECT_TRUE(game.state().facts(slide).repetition_near);
  for (int i = 0; i < 4; ++i) game.undo();
  EXPECT_FALSE(game.state().facts(slide).repetition_near);
}

TEST(Review, NamesAMissedWinAndDoesNotPraiseALostMove) {
  const Game game = game_of("classic", "1 2 5 3 8");
  const Review result = review(game);
  EXPECT_THAT(result.moves[4].reason, testing::StartsWith("Misses the win at C3. It is a draw"));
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
