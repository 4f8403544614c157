// The coach never says anything false: its values, its plans, its themes and every sentence of its
// reasons are checked against the naive rules.
#include "coach/reasons.hpp"

#include "game/state.hpp"
#include "sceptic.hpp"

namespace ttt {
namespace {

using testing::ContainsRegex;

using Ratings = std::vector<Rating>;

Ratings rated(const Game& game, std::uint64_t nodes = Budget::unlimited) {
  Budget budget(no_hurry, nodes);
  return game.state().make_engine()->rate_all_moves(game, budget);
}

void expect_brief(const std::string& sentence) {
  const std::vector<std::string_view> words = split(sentence);
  EXPECT_LE(words.size(), 20) << sentence;
  int cells = 0;
  for (std::size_t i = 1; i < sentence.size(); ++i) {
    cells += is_letter(sentence[i - 1]) && is_digit(sentence[i]) ? 1 : 0;
  }
  EXPECT_LE(cells, 2) << sentence;
  EXPECT_EQ(sentence.find('.'), sentence.size() - 1) << sentence;
}

Reason checked_reason(const Game& game, const Ratings& all, Move move) {
  Budget budget(no_hurry, 20'000);
  const Reason reason = explain(game, move, all, {&budget});
  Sceptic(game, all, move, reason).check();
  expect_brief(reason.summary(game.to_move()));
  for (const NarratedMove& step : reason.explanation.narration) expect_brief(step.sentence.text());
  Game after = game;
  after.play(move);
  for (const Move each : reason.line) EXPECT_NO_THROW(after.play(each));
  return reason;
}

// In a solved game every loss is played out to its end, and every mistake has a plan with an end.
void check_plan(const Game& game, const Ratings& all, const Rating& rating, const Reason& reason) {
  const Evaluation& worth = rating.evaluation;
  SCOPED_TRACE(cat(game.name(), ' ', game.board(), ": ", reason.text()));
  if (worth.plies) {
    EXPECT_EQ(std::ssize(reason.line), *worth.plies - 1);
  }
  if (worth.value == all.front().evaluation.value) return;
  Game end = game;
  for (const NarratedMove& step : reason.explanation.narration) end.play(step.move);
  EXPECT_TRUE(end.outcome());
}

// Whether the side to move can come to a fork by threats alone.
bool can_force_fork(const naive::Game& twin) {
  const Names moves = twin.moves();
  return std::any_of(moves.begin(), moves.end(), [&](const std::string& move) {
    const naive::Game next = twin.after(move);
    const Names threats = naive::wins(next, twin.turn);
    if (threats.empty() || !naive::wins(next, next.turn).empty()) return false;
    return threats.size() > 1 || can_force_fork(next.after(threats[0]));
  });
}

void check_classic_themes(const naive::Game& twin, const std::string& move, const Reason& reason,
                          naive::Solver& solver) {
  const naive::Game next = twin.after(move);
  const bool could_win = !naive::wins(twin, twin.turn).empty();
  const bool allows_win = !naive::wins(next, next.turn).empty();
  const bool has_turn = next.moves().size() > 1 && !could_win && !allows_win;
  const std::size_t threats = has_turn ? naive::wins(next, twin.turn).size() : 0;
  const Names dangers = naive::wins(twin, next.turn);
  const naive::Worth worth = solver.move(twin, move);
  const bool wins = worth == naive::Worth{1, 1};
  const bool was_won = solver.position(twin).value == 1;
  const bool faced_fork = dangers.empty() && !naive::forks(twin, next.turn).empty();
  const std::vector<std::pair<const char*, bool>> table = {
      {"win", wins},
      {"block", !wins && std::count(dangers.begin(), dangers.end(), move) > 0},
      {"threat", threats == 1},
      {"fork", threats > 1},
      {"sets-up-fork", worth.value == 1 && !could_win && threats < 2},
      {"stops-fork", faced_fork && worth.value >= 0 && !could_win},
      {"misses-win", !wins && (could_win || (was_won && worth.value < 1))},
      {"allows-win", allows_win},
      {"allows-fork", !allows_win && can_force_fork(next)}};
  Names expected;
  for (const auto& [name, applies] : table) {
    if (applies) expected.emplace_back(name);
  }
  EXPECT_EQ(theme_names(reason.themes), expected) << twin.key() << ' ' << move;
}

// `horizon` must reach the end of every won game.
void check_position(const Game& game, naive::Solver& solver, int horizon = 99) {
  const naive::Game twin = naive::turned(twin_of(game), to_string(game.to_move())[0]);
  const Ratings all = rated(game);
  ASSERT_EQ(all.size(), twin.moves().size());
  for (const Rating& rating : all) {
    const std::string name = game.to_string(rating.move);
    const naive::Worth worth = solver.move(twin, name, horizon);
    ASSERT_EQ(rating.evaluation.value, value_of(worth)) << game.board() << ' ' << name;
    ASSERT_EQ(rating.evaluation.plies.value_or(0), worth.plies) << game.board() << ' ' << name;
    const Reason reason = checked_reason(game, all, rating.move);
    if (!is_solved(game)) continue;
    check_plan(game, all, rating, reason);
    if (game.name() == "classic") check_classic_themes(twin, name, reason, solver);
    naive::Game line = twin.after(name);
    for (const std::string& move : move_names(game, reason.line)) {
      EXPECT_EQ(solver.move(line, move, horizon), solver.position(line, horizon));
      line = line.after(move);
    }
  }
}

// A game with no history, so that no repetition is near.
Game sample_of(const char* name, int plies, Random& random) {
  for (;;) {
    Game game = random_game(name, plies, random);
    const auto moves = game.legal_moves();
    if (std::none_of(moves.begin(), moves.end(),
                     [&](Move move) { return game.state().facts(move).repetition_near; })) {
      return game;
    }
  }
}

TEST(Reasons, AreTrueInEveryPositionOfClassicAndMisere) {
  for (const char* name : {"classic", "misere"}) {
    naive::Solver solver;
    for_each_position(Game(name), [&](const Game& game) {
      if (!game.outcome() && !HasFailure()) check_position(game, solver);
    });
  }
}

TEST(Reasons, AreTrueInSamplesOfTheSlidingGames) {
  Random random(1);
  for (const char* name : {"morris", "terni-lapilli", "picaria"}) {
    naive::Solver solver;
    for (int sample = 0; sample < 60 && !HasFailure(); ++sample) {
      check_position(sample_of(name, sample % 12, random), solver, 16);
    }
  }
}

// Vanishing is too large for a deep naive search. But values that follow from the values one move
// on, with distances that fall to the real ends, can only be the true ones.
TEST(Reasons, AreTrueInSamplesOfVanishing) {
  Random random(2);
  naive::Solver solver;
  for (int sample = 0; sample < 300 && !HasFailure(); ++sample) {
    const Game game = sample_of("vanishing", sample % 12, random);
    const Ratings all = rated(game);
    for (const Rating& rating : all) {
      check_plan(game, all, rating, checked_reason(game, all, rating.move));
      const Evaluation& worth = rating.evaluation;
      const naive::Worth near = solver.move(twin_of(game), game.to_string(rating.move), 4);
      EXPECT_EQ(worth.plies.value_or(99) <= 4 ? worth.plies : 0, near.plies);
      Game next = game;
      next.play(rating.move);
      if (next.outcome()) continue;
      const Evaluation reply = rated(next).front().evaluation;
      EXPECT_EQ(worth.value, flipped(reply.value));
      EXPECT_EQ(worth.plies.value_or(1), reply.plies.value_or(0) + 1);
    }
  }
}

TEST(Reasons, AreTrueInSamplesOfLargerGrids) {
  Random random(3);
  for (const char* name : {"4,4,3", "4,4,4", "5,5,4"}) {
    const int plies = shape_of(Game(name)).cells() - 8;
    for (int sample = 0; sample < 12 && !HasFailure();) {
      const Game game = random_game(name, plies, random);
      if (std::ssize(game.moves()) < plies) continue;
      naive::Solver solver;
      check_position(game, solver);
      ++sample;
    }
  }
}

TEST(Reasons, AreTrueLateInGamesWithRandomOptions) {
  Random random(6);
  for (int sample = 0; sample < 400 && !HasFailure(); ++sample) {
    const std::string name = sample % 8 == 0 ? "numerical" : random_recipe(random, 27);
    if (const std::optional<Game> game = late_game(name, 3 + (sample % 3), random)) {
      naive::Solver solver;
      check_position(*game, solver);
    }
  }
}

// Checks the best three moves, and one of each set of themes. Returns the themes.
std::set<std::string> check_large_position(const Game& game) {
  const Ratings all = rated(game, 3'000);
  std::set<std::vector<Theme>> seen;
  std::set<std::string> themes;
  for (const Rating& rating : all) {
    const bool is_new = seen.insert(immediate_themes(game, rating.move)).second;
    if (!is_new && &rating - all.data() > 2) continue;
    for (const Theme theme : checked_reason(game, all, rating.move).themes) {
      themes.insert(to_string(theme));
    }
  }
  return themes;
}

TEST(Reasons, SpeakTheLanguageOfGomoku) {
  std::set<std::string> themes;
  for (const char* moves :
       {"K9 I9 K11 J8 I11 H10", "H8 J8 I8 I7 G9 J9 F7 J7", "H8 A1 H9 A15 G10 O1 F10 O15",
        "H7 H6 H8 A1 H9 A15 G10 O1 F10 O15", "H7 A1 H8 A3 H9 A5"}) {
    themes.merge(check_large_position(game_of("gomoku", moves)));
  }
  EXPECT_THAT(themes, testing::IsSupersetOf({"four", "open-four", "open-three", "double-three",
                                             "four-three", "blocks-three", "allows-fork"}));
}

// Random marks in the middle of the board make all sorts of shapes.
TEST(Reasons, AreTrueInSamplesOfGomoku) {
  Random random(5);
  for (int sample = 0; sample < 20 && !HasFailure(); ++sample) {
    Game game("gomoku");
    while (std::ssize(game.moves()) < 4 + sample && !game.outcome()) {
      const int cell = ((4 + random.below(7)) * 15) + 4 + random.below(7);
      if (!game.at(cell)) game.play(Move::place(cell));
    }
    if (!game.outcome()) check_large_position(game);
  }
}

TEST(Reasons, AreTrueInSamplesOfTheLargerNewGames) {
  Random random(7);
  std::set<std::string> themes;
  for (int sample = 0; sample < 90 && !HasFailure(); ++sample) {
    const char* name = std::array{"stacking", "four-in-a-row", "qubic"}[sample % 3];
    themes.merge(check_large_position(sample_of(name, 3 + (sample / 5), random)));
  }
  EXPECT_THAT(themes, testing::IsSupersetOf({"win", "block", "fork", "allows-win", "allows-fork"}));
}

TEST(Reasons, SpeakTheLanguageOfUltimate) {
  Random random(4);
  std::set<std::string> themes;
  for (int sample = 0; sample < 60 && !HasFailure(); ++sample) {
    const char* name = sample % 4 == 0 ? "ultimate-majority" : "ultimate";
    themes.merge(check_large_position(random_game(name, 20 + sample, random)));
  }
  EXPECT_THAT(themes, testing::IsSupersetOf({"wins-board", "gives-board", "gives-free-move",
                                             "makes-board-useless", "threatens-large-line",
                                             "blocks-large-line", "win", "allows-win"}));
}

Reason reason_for(const char* name, const char* moves, const char* move, Detail detail = {}) {
  const Game game = game_of(name, moves);
  return explain(game, game.parse(move), rated(game, 3'000), detail);
}

TEST(Reasons, EveryLosingReplyToAFirstMoveNamesTheForkAndTheRightKindOfCell) {
  int losing = 0;
  for (int cell = 0; cell < 9; ++cell) {
    Game game;
    game.play(Move::place(cell));
    for (const MoveAnalysis& reply : analyze(game).moves) {
      if (reply.evaluation.value != Value::Loss) continue;
      ++losing;
      EXPECT_THAT(
          reply.reason,
          ContainsRegex(
              "^.. lets X make a fork.*O must block.*makes a fork.*(centre|corner) was right"));
    }
  }
  EXPECT_EQ(losing, 48);
}

TEST(Reasons, TellTheMainThingFirstAndShowIt) {
  const Reason reason = reason_for("classic", "A1 B2 C3", "A3");
  EXPECT_EQ(reason.summary(), "A3 lets X make a fork.");
  EXPECT_EQ(reason.text(Mark::O),
            "A3 lets X make a fork. With A3, you threaten to win. With C1, X blocks a line and "
            "makes a fork. You can block only one way, at B1. With C2, X wins the game. Any side "
            "was right. You lose in 2 moves.");
  const Annotations& annotations = reason.explanation.annotations;
  ASSERT_EQ(annotations.threats.size(), 2);
  EXPECT_THAT(annotations.threats[0].cells, ElementsAre(0, 3, 6));
  EXPECT_THAT(annotations.threats[1].cells, ElementsAre(6, 7, 8));
  EXPECT_THAT(annotations.cells, ElementsAre(6));
}

constexpr const char* gomoku_attack = "H8 G7 F7 H9 G6 I8 F6 J7 G10 I6";

TEST(Reasons, AForcedBlockIsToldAsOne) {
  EXPECT_EQ(reason_for("gomoku", "K9 I9 K11 J8 I11 H10", "K7").summary(Mark::X),
            "With K7, you block an open three.");
  const Reason block = reason_for("gomoku", cat(gomoku_attack, " F9 F8 E8 K6").c_str(), "L5");
  EXPECT_TRUE(block.explanation.sentence.is(says::blocks) ||
              block.explanation.sentence.is(says::blocks_in_vain))
      << block.text();
}

TEST(Reasons, AnAttackIsPicturedByItsFirstThreat) {
  const Game game = game_of("gomoku", gomoku_attack);
  const Ratings all = rated(game, 30'000);
  const Explanation hint = checked_reason(game, all, all.front().move).explanation;
  ASSERT_THAT(hint.annotations.threats, Not(IsEmpty()));
  EXPECT_THAT(hint.annotations.threats[0].cells, testing::Contains(all.front().move.to()));
}

TEST(Reasons, NeverAdviseAMoveByItsDrawbackAndShowTheLine) {
  Game game("ultimate");
  for (int ply = 0; ply < 24; ++ply) {
    const Ratings all = rated(game, 2'000);
    const Explanation hint = checked_reason(game, all, all.front().move).explanation;
    for (const Phrasing* drawback :
         {&says::sends, &says::gives_board, &says::gives_free_move, &says::allows_answer}) {
      EXPECT_NE(hint.sentence.phrasing, drawback) << hint.sentence.text();
    }
    EXPECT_GT(hint.narration.size(), 1);
    game.play(all.front().move);
  }
}

TEST(Reasons, CanKeepTheBetterMoveSecret) {
  const Detail secret{nullptr, true};
  EXPECT_THAT(reason_for("classic", "B2", "A2", secret).text(), Not(HasSubstr("corner")));
  const Explanation missed = reason_for("classic", "1 2 5 3", "B1", secret).explanation;
  EXPECT_TRUE(missed.sentence.is(says::misses_win_in_one));
  EXPECT_THAT(missed.annotations.threats, IsEmpty());
}

TEST(Reasons, KnowThePublishedValuesOfTheOpenings) {
  const std::vector<Names> table = {
      {"classic", "draw", "draw", "draw"},       {"misere", "draw", "loss 9", "loss 9"},
      {"vanishing", "draw", "draw", "win 13"},   {"morris", "win 9", "draw", "loss 8"},
      {"terni-lapilli", "draw", "draw", "draw"}, {"picaria", "draw", "draw", "draw"}};
  for (const Names& row : table) {
    Names found = {row[0]};
    const Ratings all = rated(Game(row[0]));
    for (const int cell : {4, 0, 1}) {
      const Evaluation worth = rating_of(Move::place(cell), all).evaluation;
      found.push_back(worth.plies ? cat(worth.value, ' ', *worth.plies) : cat(worth.value));
    }
    EXPECT_EQ(found, row);
  }
}

TEST(Reasons, AMoveThatRepeatsForTheThirdTimeIsADraw) {
  const char* moves = "A1 A2 B1 B3 C2 C1 C2-C3 A2-A3 C3-C2 A3-A2 C2-C3 A2-A3 C3-C2";
  EXPECT_THAT(reason_for("morris", moves, "A3-A2").text(),
              ContainsRegex("for the third time.*is a draw"));
}

TEST(Reasons, WarnWhereARepetitionMayCutAWinShort) {
  const char* moves = "B2 A1 B3 B1 C1 A3 B2-C2 A3-A2 C2-B2 A2-A3 B2-C2 A3-A2";
  EXPECT_THAT(reason_for("morris", moves, "C2-B2").text(), HasSubstr("come up twice"));
}

TEST(Reasons, ForgetARepetitionThatWasTakenBack) {
  Game game = game_of("morris", "B2 A1 B3 B1 C1 A3 B2-C2 A3-A2 C2-B2 A2-A3");
  const Move slide = game.parse("B3-C3");
  EXPECT_TRUE(game.state().facts(slide).repetition_near);
  for (int i = 0; i < 4; ++i) game.undo();
  EXPECT_FALSE(game.state().facts(slide).repetition_near);
}

TEST(Themes, AreReadByTheirNames) {
  EXPECT_EQ(parse_theme(" Sets-Up-Fork"), Theme::SetsUpFork);
  EXPECT_EQ(parse_theme("blocks-large-line"), Theme::BlocksLargeLine);
  EXPECT_THAT(refusal<InvalidInput>([] { parse_theme("spoon"); }), HasSubstr("win, block"));
}

}  // namespace
}  // namespace ttt
