// The five levels.
#include <map>

#include "beginner.hpp"
#include "computer/computer.hpp"
#include "support.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {
namespace {

using Policy = std::function<std::vector<Choice>(const Game&)>;

Policy policy(Level level) {
  return [computer = std::make_shared<Computer>(level)](const Game& game) {
    return computer->choices(game);
  };
}

// A player who only wins and blocks, by the naive rules.
std::vector<Choice> win_or_block(const Game& game) {
  naive::Game twin = twin_of(game);
  Names moves;
  for (int side = 0; side < 2 && moves.empty(); ++side, twin.turn = twin.turn == 'X' ? 'O' : 'X') {
    for (const std::string& move : twin.moves()) {
      if (twin.after(move).has_line(twin.turn)) moves.push_back(move);
    }
  }
  if (moves.empty()) moves = twin.moves();
  std::vector<Choice> choices;
  for (const std::string& move : moves) {
    choices.push_back({game.parse(move), 1.0 / static_cast<double>(moves.size())});
  }
  return choices;
}

// The exact odds of `x`, who starts, in classic.
Odds odds(const Policy& x, const Policy& o) {
  std::map<std::string, Odds> known;
  const std::function<Odds(Game&)> from = [&](Game& game) {
    const std::string outcome = outcome_of(game);
    if (game.outcome()) {
      return Odds{outcome == "X" ? 1.0 : 0, outcome == "draw" ? 1.0 : 0, outcome == "O" ? 1.0 : 0};
    }
    if (known.contains(game.board())) return known[game.board()];
    Odds total;
    for (const Choice& choice : (game.to_move() == Mark::X ? x : o)(game)) {
      game.play(choice.move);
      const Odds part = from(game);
      game.undo();
      total = {total.win + (choice.chance * part.win), total.draw + (choice.chance * part.draw),
               total.loss + (choice.chance * part.loss)};
    }
    return known[game.board()] = total;
  };
  Game game;
  return from(game);
}

std::set<std::string> answers(Level level, const Game& game, int seeds = 60) {
  std::set<std::string> seen;
  for (int seed = 0; seed < seeds; ++seed) {
    Context context{Random(seed), {level == Level::Master ? 0.02 : no_hurry.seconds}};
    seen.insert(game.to_string(make_computer(level)->choose(game, context)));
  }
  return seen;
}

TEST(Levels, HaveThePublishedOddsAgainstRandomPlay) {
  const std::map<Level, std::array<double, 4>> expected = {
      {Level::Random, {0.5849, 0.2881, 0.2881, 0.5849}},
      {Level::Medium, {0.9601, 0, 0.8480, 0.0120}},
      {Level::Master, {0.9896, 0, 0.8868, 0}}};
  for (const auto& [level, figures] : expected) {
    const Odds first = odds(policy(level), policy(Level::Random));
    const Odds second = odds(policy(Level::Random), policy(level));
    EXPECT_THAT((std::array{first.win, first.loss, second.loss, second.win}),
                testing::Pointwise(testing::DoubleNear(5e-5), figures));
  }
}

TEST(Levels, EachScoresAtLeast55PercentAgainstTheOneBelow) {
  for (std::size_t i = 1; i < all_levels.size(); ++i) {
    const Odds first = odds(policy(all_levels[i]), policy(all_levels[i - 1]));
    const Odds second = odds(policy(all_levels[i - 1]), policy(all_levels[i]));
    EXPECT_GE((first.win + second.loss + ((first.draw + second.draw) / 2)) / 2, 0.55)
        << to_string(all_levels[i]);
  }
}

TEST(Levels, APlayerWhoWinsAndBlocksBeatsEasyInMostGames) {
  EXPECT_GT(
      (odds(win_or_block, policy(Level::Easy)).win + odds(policy(Level::Easy), win_or_block).loss) /
          2,
      0.5);
}

TEST(Levels, ChooseDrawsFromTheListedChoices) {
  const Game game = game_of("classic", "1 5 9");
  for (const Level level : all_levels) {
    Computer computer(level);
    std::map<std::string, double> error;
    for (const Choice& choice : computer.choices(game)) {
      error[game.to_string(choice.move)] += choice.chance;
    }
    Context context{Random(7)};
    for (int i = 0; i < 4000; ++i) {
      error[game.to_string(computer.choose(game, context))] -= 1.0 / 4000;
    }
    for (const auto& [move, difference] : error) EXPECT_NEAR(difference, 0, 0.025) << move;
  }
}

TEST(Levels, AvoidTheFaultsOfOtherPrograms) {
  EXPECT_THAT(answers(Level::Master, game_of("classic", "1 5 9")),
              ElementsAre("A2", "B1", "B3", "C2"));
  EXPECT_THAT(answers(Level::Medium, game_of("classic", "1 5 9")), ElementsAre("A3", "C1"));
  EXPECT_THAT(answers(Level::Master, game_of("classic", "1 3 2 4 5 7")), ElementsAre("C2", "C3"));
  EXPECT_THROW(answers(Level::Master, game_of("classic", "1 2 3 5 4 6 8 7 9")), IllegalMove);
}

TEST(Master, BeatsMediumInEveryGameThatItStarts) {
  EXPECT_NEAR(odds(policy(Level::Master), policy(Level::Medium)).win, 1, 1e-9);
}

TEST(Master, KeepsValueAndDistanceInEveryPositionOfClassic) {
  naive::Solver solver;
  Computer master(Level::Master);
  for (const Mark first : {Mark::X, Mark::O}) {
    for_each_position(Game("classic", first), [&](const Game& game) {
      if (game.outcome()) return;
      const naive::Game twin = twin_of(game);
      for (const Choice& choice : master.choices(game)) {
        ASSERT_EQ(solver.move(twin, game.to_string(choice.move)), solver.position(twin))
            << game.board();
      }
    });
  }
}

TEST(Master, ConvertsEveryWinInTheGamesWithCycles) {
  for (const char* name : {"vanishing", "morris"}) {
    Computer master(Level::Master);
    const std::function<void(Game&)> every_defence = [&](Game& game) {
      if (game.outcome()) {
        EXPECT_EQ(outcome_of(game), "X") << name;
        return;
      }
      const Policy next = game.to_move() == Mark::X
                              ? [&](const Game& g) { return master.choices(g); }
                              : policy(Level::Random);
      for (const Choice& choice : next(game)) {
        game.play(choice.move);
        every_defence(game);
        game.undo();
      }
    };
    Game game(name);
    every_defence(game);
  }
}

class Ladder : public testing::TestWithParam<std::string> {};

// Master's strength in the large games depends on the clock, so the benchmarks measure that rung.
TEST_P(Ladder, EachLevelWinsMoreThanItLosesAgainstTheOneBelow) {
  const Game game(GetParam());
  const bool solved = is_solved(game);
  for (std::size_t i = 1; i < all_levels.size() - (solved ? 0 : 1); ++i) {
    const Tally tally =
        match(
            game, [&] { return make_computer(all_levels[i]); },
            [&] { return make_computer(all_levels[i - 1]); }, {solved ? 300 : 16, 1, 1, no_hurry})
            .total();
    EXPECT_GT(tally.wins, tally.losses) << to_string(all_levels[i]);
  }
}

TEST_P(Ladder, FromMediumUpALevelWinsInOneAndStopsALossInOne) {
  Random random(3);
  const int cells = shape_of(Game(GetParam())).cells();
  for (int sample = 0; sample < (cells > 100 ? 2 : 12); ++sample) {
    Game game = random_game(GetParam(), 1000, random);
    if (sample % 2 == 1) game.undo();
    naive::Game twin = twin_of(game);
    twin.counts_repetition = false;
    naive::Solver solver;
    for (const Level level : {Level::Medium, Level::Hard, Level::Master}) {
      const naive::Worth chosen = solver.move(twin, *answers(level, game, 1).begin(), 2);
      const naive::Worth best = solver.position(twin, 2);
      // In misère nobody wins by their own move; there the rule is to avoid a line.
      if (GetParam() == "misere") {
        EXPECT_EQ(chosen.value == -1, best.value == -1) << game.board();
      } else {
        EXPECT_EQ(chosen.value, best.value) << game.board() << ' ' << to_string(level);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, Ladder,
                         testing::Values("classic", "misere", "vanishing", "morris",
                                         "terni-lapilli", "picaria", "5,5,4", "7,7,5", "gomoku",
                                         "ultimate", "ultimate-majority"),
                         test_name);

TEST(Levels, ABeginnerCanBeatMediumInTheLargeGames) {
  for (const char* name : {"gomoku", "ultimate"}) {
    const Tally tally = match(
                            Game(name), [] { return std::make_unique<Beginner>(); },
                            [] { return make_computer(Level::Medium); }, {30, 1, 1, no_hurry})
                            .total();
    EXPECT_GE(tally.wins, 8) << name;
    EXPECT_GE(tally.losses, 2) << name;  // But not without trying.
  }
}

// Solid and split threes, one near the edge, and one that hard could put off with a four.
TEST(Levels, HardNeverOverlooksAnOpenThree) {
  const std::map<std::string, Names> answers_to = {
      {"H7 G8 H8 G7 H9", {"H6", "H10"}},
      {"H6 G8 H8 A1 H9", {"H5", "H7", "H10"}},
      {"B2 H8 C3 H9 D4", {"A1", "E5", "F6"}},
      {"O15 A1 O1 A2 H7 A3 H8 M3 H9", {"H6", "H10", "A4", "A5"}}};
  for (const auto& [moves, good] : answers_to) {
    EXPECT_THAT(answers(Level::Hard, game_of("gomoku", moves), 20), testing::IsSubsetOf(good))
        << moves;
  }
}

TEST(Master, StillMovesWhenItIsCancelled) {
  const std::atomic<bool> cancel = true;
  for (const char* name : {"gomoku", "ultimate", "6,6,4"}) {
    Game game(name);
    Context context{Random(1), {no_hurry.seconds, &cancel}};
    EXPECT_NO_THROW(game.play(make_computer(Level::Master)->choose(game, context)));
  }
}

}  // namespace
}  // namespace ttt
