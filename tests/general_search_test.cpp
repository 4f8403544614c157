// The general search claims only what is so: against naive minimax, and against published values.
#include "search/general/general_search.hpp"

#include "game/state.hpp"
#include "naive_facts.hpp"
#include "rules/line_game.hpp"
#include "search/general/line_symmetries.hpp"
#include "support.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

std::string worth_text(const Evaluation& worth) {
  return worth.plies ? cat(worth.value, ' ', *worth.plies) : cat(worth.value);
}

std::vector<Rating> all_ratings(const Game& game) {
  Budget budget(no_hurry);
  return game.state().make_engine()->rate_all_moves(game, budget);
}

void expect_naive_values(const Game& game) {
  SCOPED_TRACE(cat(game.name(), ' ', game.board()));
  const naive::Game twin = twin_of(game);
  naive::Solver solver;
  const Value value = value_of(solver.position(twin));
  const auto value_after = [&](Move move) {
    return value_of(solver.move(twin, game.to_string(move)));
  };

  const Solution solution = solve(game, no_hurry);
  ASSERT_EQ(solution.value, value);
  ASSERT_EQ(solution.move ? value_after(*solution.move) : Value::Loss, value);
  Context context{Random(1), no_hurry};
  ASSERT_EQ(value_after(make_computer(Level::Master)->choose(game, context)), value);
  for (const Rating& rating : all_ratings(game)) {
    const naive::Worth worth = solver.move(twin, game.to_string(rating.move));
    ASSERT_EQ(rating.evaluation.value, value_of(worth)) << game.to_string(rating.move);
    ASSERT_EQ(rating.evaluation.plies.value_or(0), worth.plies) << game.to_string(rating.move);
  }
}

TEST(GeneralSearch, AgreesWithNaiveMinimaxOverRandomOptions) {
  Random random(1);
  for (int checked = 0; checked < 2000 && !HasFailure();) {
    const std::string name =
        checked % 20 == 0 ? "numerical" : random_recipe(random, checked % 50 == 1 ? 80 : 27);
    if (is_solved(Game(name))) continue;
    const int empty = 2 + random.below(shape_of(Game(name)).choices().empty() ? 6 : 4);
    if (const std::optional<Game> game = late_game(name, empty, random)) {
      expect_naive_values(*game);
      ++checked;
    }
  }
}

// The tables know no shortcut, and reach back to the first move, where the symmetries apply.
TEST(GeneralSearch, AgreesWithTheTablesOfTheSmallGames) {
  Random random(2);
  for (int sample = 0; sample < 40 && !HasFailure(); ++sample) {
    const std::string name = random_recipe(random, sample % 8 == 0 ? 12 : 9);
    const LineGame rules(*read_recipe(name));
    const GeneralSearch search(rules);
    for (int plies = 0; plies < 6; ++plies) {
      const Game game = random_game(name, plies, random);
      History<LineGame> history(rules.start(game.first()));
      for (const Move move : game.moves()) history.play(rules, move);
      const auto texts = [&game](const std::vector<Rating>& ratings) {
        std::set<std::string> all;
        for (const Rating& each : ratings) {
          all.insert(game.to_string(each.move) + ' ' + worth_text(each.evaluation));
        }
        return all;
      };
      Budget budget(no_hurry);
      EXPECT_EQ(texts(search.rate(history, budget)), texts(all_ratings(game)))
          << name << ' ' << game.board();
    }
  }
}

TEST(GeneralSearch, FindsTheNearEndsOfStackingAsNaiveMinimaxDoes) {
  Random random(3);
  for (int sample = 0; sample < 12 && !HasFailure(); ++sample) {
    const Game game = random_game("stacking", 3 + (sample % 6), random);
    const naive::Game twin = naive::turned(twin_of(game), to_string(game.to_move())[0]);
    naive::Solver solver;
    Budget budget(no_hurry);
    for (const Rating& rating : game.state().make_engine()->find_endings(game, 3, budget)) {
      const naive::Worth worth = solver.move(twin, game.to_string(rating.move), 3);
      EXPECT_EQ(worth_text(rating.evaluation),
                worth.value == 0 ? "unknown" : cat(value_of(worth), ' ', worth.plies))
          << game.board();
    }
  }
}

// Early on a wide board, where wins are found by threats alone.
TEST(GeneralSearch, AWinByThreatsIsOneAgainstEveryDefence) {
  Random random(4);
  int wins = 0;
  const std::function<void(const Game&, const naive::Game&)> carry_out =
      [&](const Game& game, const naive::Game& twin) {
        const Solution solution = solve(game, {1e6, nullptr, 200'000});
        ASSERT_EQ(solution.value, Value::Win) << game.name() << ' ' << game.board();
        Game next = game;
        next.play(*solution.move);
        const naive::Game after = twin.after(game.to_string(*solution.move));
        for (const std::string& reply : naive::safe_moves(after)) {
          ASSERT_EQ(after.after(reply).outcome, "");
          next.play_all(reply);
          carry_out(next, after.after(reply));
          next.undo();
        }
      };
  for (int sample = 0; sample < 90 && !HasFailure(); ++sample) {
    const Game game =
        random_game(std::array{"qubic", "7,7,4,exact", "9,9,4,torus,squares"}[sample % 3],
                    8 + (sample / 6), random);
    if (solve(game, {1e6, nullptr, 40}).value != Value::Win) continue;
    carry_out(game, twin_of(game));
    ++wins;
  }
  EXPECT_GT(wins, 20);
}

TEST(GeneralSearch, KnowsTheValuesOfOtherPrograms) {
  const std::vector<Names> table = {
      {"wild", "win 7"},           {"3,3,3,wild,misere", "draw"}, {"notakto", "win 6"},
      {"numerical", "win 9"},      {"stacking", "win 13"},        {"3,3,3,layers-3", "win 7"},
      {"3,3,3,torus", "win 7"},    {"3,3,3,gravity", "draw"},     {"3,3,3,hole-B2", "draw"},
      {"4,4,3,misere", "loss 15"}, {"4,4,3,exact", "win 5"},      {"4,4,4,squares", "draw"},
      {"4,4,4,torus", "draw"},     {"4,5,4,gravity", "draw"},     {"5,5,4,gravity", "draw"}};
  for (const Names& row : table) {
    EXPECT_EQ(worth_text(all_ratings(Game(row[0])).front().evaluation), row[1]) << row[0];
  }
  EXPECT_EQ(solve(Game("4,6,4,gravity"), no_hurry).value, Value::Loss);
  EXPECT_EQ(solve(Game("5,6,4,gravity"), no_hurry).value, Value::Draw);
}

TEST(GeneralSearch, KnowsEveryFirstMoveOfStacking) {
  std::map<std::string, std::string> worths;
  for (const Rating& rating : all_ratings(Game("stacking"))) {
    worths[Game("stacking").to_string(rating.move)] = worth_text(rating.evaluation);
  }
  const auto by_cell = [&worths](const std::string& size) {
    return Names{worths["B2=" + size], worths["A1=" + size], worths["A2=" + size]};
  };
  EXPECT_THAT(by_cell("S"), ElementsAre("win 15", "win 15", "win 13"));
  EXPECT_THAT(by_cell("M"), ElementsAre("loss 12", "loss 14", "loss 12"));
  EXPECT_THAT(by_cell("L"), ElementsAre("win 13", "win 13", "win 15"));
}

TEST(GeneralSearch, FindsTheSymmetriesOfAListOfLines) {
  const auto count = [](const char* name) {
    return 1 + find_symmetries(LineGame(*read_recipe(name))).size();
  };
  EXPECT_EQ(count("4,4,4,layers-4"), 192);
  EXPECT_EQ(count("6,7,4,gravity"), 2);
  EXPECT_EQ(count("4,4,3,misere"), 8);
  EXPECT_EQ(count("4,4,3,hole-A2"), 1);
}

TEST(GeneralSearch, MasterDoesNotTakeSixInARowForAWin) {
  // H6 would give X six, and O threatens five at A5.
  const Game game = game_of("15,15,5,exact", "H3 A1 H4 A2 H5 A3 H7 O15 H8 A4");
  Context context{Random(1), {1e6, nullptr, 2000}};
  EXPECT_EQ(game.to_string(make_computer(Level::Master)->choose(game, context)), "A5");
  EXPECT_NE(solve(game, {1e6, nullptr, 2000}).value, Value::Win);
}

}  // namespace
}  // namespace ttt
