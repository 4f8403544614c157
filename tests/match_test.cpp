// Repeats, openings, sequential tests and tournaments, with players that live in this process.
#include "arena/match.hpp"

#include <cmath>

#include "arena/ask.hpp"
#include "arena/openings.hpp"
#include "arena/statistics.hpp"
#include "arena/tournament.hpp"
#include "support.hpp"

namespace ttt {
namespace {

using MatchScript = std::function<Move(const Game&, Context&)>;
using PairCounts = std::array<std::int64_t, 5>;

PlayerFactory script_factory(const MatchScript& choose) {
  struct ScriptedPlayer final : Player {
    explicit ScriptedPlayer(MatchScript given) : script(std::move(given)) {}
    [[nodiscard]] std::string name() const override { return "scripted"; }
    Move choose(const Game& game, Context& context) override { return script(game, context); }
    MatchScript script;
  };
  return [choose] { return std::make_unique<ScriptedPlayer>(choose); };
}

PlayerFactory level_factory(Level chosen) {
  return [chosen] { return make_computer(chosen); };
}

PlayerFactory first_legal_factory() {
  return script_factory([](const Game& game, Context&) { return game.legal_moves().front(); });
}

PlayerFactory perfect_factory() {
  return script_factory(
      [](const Game& game, Context&) { return analyze(game).moves.front().move; });
}

template <class Exception>
PlayerFactory throwing_factory(const Exception& error) {
  return script_factory([error](const Game&, Context&) -> Move { throw error; });
}

Opening classic_opening(std::string_view moves) { return read_opening(Game(), moves); }

TEST(Repeats, DistinctGamesAreCountedAsASetWould) {
  for (const int threads : {1, 3}) {
    std::set<std::vector<Move>> seen;
    MatchOptions options{3000, threads};
    options.on_game = [&](const MatchGame& played) {
      seen.emplace(played.game.moves().begin(), played.game.moves().end());
    };
    const MatchResult result =
        match(Game(), level_factory(Level::Easy), level_factory(Level::Medium), options);
    EXPECT_EQ(result.distinct, seen.size());
    EXPECT_LT(result.distinct, 3000);
    EXPECT_FALSE(only_repeats(result));
  }
  EXPECT_EQ(match(Game(), level_factory(Level::Random), level_factory(Level::Random), {15'000, 2})
                .distinct,
            10'000);
}

TEST(Repeats, TheSameTwoGamesSayNoMoreThanOnce) {
  const MatchResult often = match(Game(), perfect_factory(), first_legal_factory(), {200});
  const MatchResult once = match(Game(), perfect_factory(), first_legal_factory(), {2});
  EXPECT_EQ(often.distinct, 2);
  EXPECT_EQ(often.total().wins, 200);
  EXPECT_DOUBLE_EQ(often.interval()[0], once.interval()[0]);
  EXPECT_LT(often.interval()[0], 0.5);
}

TEST(Repeats, DecideNoTest) {
  MatchOptions options{100'000};
  options.sprt = {0, 50};
  const MatchResult result = match(Game(), perfect_factory(), first_legal_factory(), options);
  EXPECT_FALSE(result.sprt);
  EXPECT_EQ(result.total().games(), 100);
}

TEST(Openings, EachIsPlayedFromBothSides) {
  MatchOptions options{6, 2};
  options.openings = {classic_opening("B2"), classic_opening("A1 A2")};
  std::vector<std::string> games;
  options.on_game = [&](const MatchGame& played) {
    games.push_back(played.game.board() + (played.forfeit.empty() ? "" : " forfeit"));
  };
  const PlayerFactory last_legal =
      script_factory([](const Game& game, Context&) { return game.legal_moves().back(); });
  const MatchResult result = match(Game(), first_legal_factory(), last_legal, options);
  // A fills the board from the top and B from the bottom, and A is X in the even games.
  EXPECT_THAT(games, ElementsAre("XX./.X./OOO", "OOO/.X./.XX", "XOX/XX./OOO", "XOO/O../XXX",
                                 "XX./.X./OOO", "OOO/.X./.XX"));
  EXPECT_EQ(result.pairs, (PairCounts{1, 0, 2, 0, 0}));
}

TEST(Openings, AreDifferentDrawsThatFollowTheSeed) {
  for (const std::string& name : small_games) {
    const std::vector<Opening> openings = even_openings(Game(name), 30, 1);
    std::set<std::string> boards;
    for (const Opening& moves : openings) {
      Game game(name);
      for (const Move move : moves) game.play(move);
      boards.insert(game.board());
      EXPECT_EQ(analyze(game).evaluation.value().value, Value::Draw) << game.board();
    }
    EXPECT_EQ(boards.size(), 30) << name;
    EXPECT_EQ(openings, even_openings(Game(name), 30, 1));
    EXPECT_NE(openings, even_openings(Game(name), 30, 2));
  }
}

TEST(Openings, OfTheLargeGamesFollowTheSeedToo) {
  for (const char* name : {"ultimate", "gomoku"}) {
    const std::vector<Opening> openings = even_openings(Game(name), 2, 1);
    EXPECT_EQ(openings.size(), 2);
    EXPECT_EQ(openings.front(), even_openings(Game(name), 1, 1).front());
  }
}

TEST(Openings, WhatCannotBeHadIsRefused) {
  EXPECT_THAT(refusal<InvalidInput>([] { even_openings(Game(), 5000, 1); }), HasSubstr("Only"));
  EXPECT_THAT(classic_opening("  # nothing"), IsEmpty());
  EXPECT_EQ(classic_opening("5, 1 # the usual"), classic_opening("B2 A1"));
  EXPECT_THROW(classic_opening("1 4 2 5 3"), InvalidInput);
  EXPECT_THROW(classic_opening("1 1"), IllegalMove);
}

TEST(Openings, APlayerThatCannotTakeOneDoesNotLoseByIt) {
  MatchOptions options{2};
  options.openings = {classic_opening("B2 A1")};
  EXPECT_THAT(refusal<CannotPlay>([&] {
                match(Game(), first_legal_factory(), throwing_factory(CannotReplay("No.")),
                      options);
              }),
              HasSubstr("cannot be given an opening"));
}

TEST(OurTrouble, IsNeverAForfeit) {
  for (const PlayerFactory& starved :
       {throwing_factory(std::bad_alloc()), throwing_factory(OutOfResources("No more files."))}) {
    EXPECT_THAT(
        refusal<OutOfResources>([&] { match(Game(), first_legal_factory(), starved, {2, 2}); }),
        HasSubstr("fewer threads"));
  }
}

TEST(Elo, MatchesThePublishedTable) {
  MatchResult result;
  result.as_first = {60, 30, 10};
  EXPECT_NEAR(result.elo().value(), 190.85, 0.01);
  result.as_first = {36, 0, 64};
  EXPECT_NEAR(result.elo().value(), -100, 0.1);
  result.as_first = {5, 0, 0};
  EXPECT_FALSE(result.elo());
  result.as_first = {0, 0, 5};
  EXPECT_FALSE(result.elo());
}

// Players of whom A leads by `elo`. A share of the openings is so lopsided that the starter always
// wins; in the rest, a share of the games is drawn.
struct SimulatedPlayers {
  double lopsided = 0;
  double draws = 0;

  void add_pair(MatchResult& result, double elo, Random& random) const {
    const auto chance = [&] { return random.below(1 << 30) / double{1 << 30}; };
    const double score = 0.5 + (((1 / (1 + std::pow(10, -elo / 400))) - 0.5) / (1 - lopsided));
    const bool is_lopsided = chance() < lopsided;
    int half_points = 0;
    for (const bool a_starts : {true, false}) {
      const double roll = chance();
      const bool drawn = !is_lopsided && roll < draws;
      const bool won = is_lopsided ? a_starts : !drawn && roll < score + (draws / 2);
      half_points += (won ? 2 : 0) + (drawn ? 1 : 0);
      Tally& tally = a_starts ? result.as_first : result.as_second;
      std::int64_t& not_won = drawn ? tally.draws : tally.losses;
      ++(won ? tally.wins : not_won);
    }
    ++result.pairs[half_points];
  }
};

constexpr std::array<SimulatedPlayers, 3> simulated_worlds = {{{0, 0}, {0, 0.8}, {0.6, 0.2}}};

TEST(Pairs, TheirIntervalCoversTheTrueScoreAndIsNarrowerWhereOpeningsAreLopsided) {
  Random random(1);
  for (const SimulatedPlayers& world : simulated_worlds) {
    int covered = 0;
    double width = 0;
    double unpaired_width = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      MatchResult result;
      for (int pair = 0; pair < 100; ++pair) world.add_pair(result, 35, random);
      const auto [low, high] = result.interval();
      covered += elo_of(low) <= 35 && 35 <= elo_of(high) ? 1 : 0;
      width += high - low;
      result.pairs = {};
      unpaired_width += result.interval()[1] - result.interval()[0];
    }
    EXPECT_GE(covered, 935);
    EXPECT_TRUE(world.lopsided == 0 || width < 0.7 * unpaired_width);
  }
}

// With 1,000 runs, a true rate of 5% is seen to be within 1.4% of that, 19 times in 20.
TEST(Sprt, ErrsAboutOneTimeInTwenty) {
  constexpr std::array<double, 2> elos = {0, 40};
  Random random(1);
  for (const SimulatedPlayers& world : simulated_worlds) {
    for (const Hypothesis truth : {Hypothesis::H0, Hypothesis::H1}) {
      int errors = 0;
      for (int run = 0; run < 1000; ++run) {
        MatchResult result;
        while (!result.sprt) {
          world.add_pair(result, elos[static_cast<int>(truth)], random);
          result.sprt = sprt_verdict(result, elos);
        }
        errors += result.sprt == truth ? 0 : 1;
      }
      EXPECT_GE(errors, 25) << world.lopsided << ' ' << world.draws;
      EXPECT_LE(errors, 65) << world.lopsided << ' ' << world.draws;
    }
  }
}

// Where pairs are only won or lost, there is one distribution for each mean, and the test is
// Wald's.
TEST(Sprt, IsTheTextbookRatioForACoin) {
  MatchResult result;
  result.pairs = {40, 0, 0, 0, 60};
  EXPECT_NEAR(log_likelihood_ratio(result, {0, elo_of(0.75)}),
              (60 * std::log(0.75 / 0.5)) + (40 * std::log(0.25 / 0.5)), 1e-6);
}

TEST(Sprt, EndsAMatchAtTheSameGameOnAnyNumberOfThreads) {
  const auto run = [](Level a, Level b, int threads) {
    MatchOptions options{100'000, threads, 7};
    options.sprt = {0, 20};
    std::int64_t reported = 0;
    options.on_game = [&](const MatchGame& played) { EXPECT_EQ(played.index, reported++); };
    const MatchResult result = match(Game(), level_factory(a), level_factory(b), options);
    EXPECT_EQ(result.total().games(), reported);
    return std::pair(result.sprt, result.pairs);
  };
  EXPECT_EQ(run(Level::Hard, Level::Medium, 1).first, Hypothesis::H1);
  EXPECT_EQ(run(Level::Medium, Level::Hard, 1).first, Hypothesis::H0);
  EXPECT_EQ(run(Level::Master, Level::Master, 1).first, Hypothesis::H0);
  EXPECT_EQ(run(Level::Hard, Level::Medium, 4), run(Level::Hard, Level::Medium, 1));
}

TEST(Ratings, AreFoundAgainFromTheScoresThatTheyPredict) {
  const std::vector<double> truth = {-450, 300, 0, 25, 125};
  std::vector<std::vector<double>> points;
  for (const double own : truth) {
    points.emplace_back();
    for (const double other : truth) {
      points.back().push_back(1e7 / (1 + std::pow(10, (other - own) / 400)));
    }
  }
  EXPECT_THAT(fit_ratings(points), testing::Pointwise(testing::DoubleNear(0.01), truth));
  // Ten wins and the added draw are 10.5 to 0.5.
  EXPECT_NEAR(fit_ratings({{0, 10}, {0, 0}}).front(), 200 * std::log10(21), 1e-6);
}

TEST(Tournament, RanksAllAndOutlivesPlayersThatCannotPlay) {
  const PlayerFactory broken = throwing_factory(PlayerError("Broken."));
  const std::vector<PlayerFactory> players = {level_factory(Level::Random),
                                              broken,
                                              level_factory(Level::Master),
                                              broken,
                                              throwing_factory(CannotAsk("Misread.")),
                                              level_factory(Level::Medium)};
  int matches = 0;
  const Tournament result = play_tournament(6, 40, [&](int a, int b) {
    ++matches;
    return match(Game(), players[a], players[b], {40});
  });
  std::vector<std::array<std::int64_t, 3>> rows;
  rows.reserve(result.standings.size());
  for (const Entrant& entrant : result.standings) {
    rows.push_back({entrant.player, entrant.total().tally.games(), entrant.total().forfeits});
  }
  const decltype(rows) expected = {{2, 160, 0},   {5, 160, 0},   {0, 160, 0},
                                   {1, 160, 160}, {3, 160, 160}, {4, 0, 0}};
  EXPECT_EQ(rows, expected);
  EXPECT_EQ(result.standings[0].against[5].tally.wins, result.standings[1].against[2].tally.losses);
  EXPECT_EQ(result.standings[3].total().tally.wins, 0);
  EXPECT_THAT(result.standings[4].trouble, HasSubstr("Broken."));
  EXPECT_THAT(result.standings[5].trouble, HasSubstr("Misread."));
  EXPECT_FALSE(result.standings[5].elo);
  EXPECT_EQ(matches, 6);  // Each that cannot play is tried once.
}

}  // namespace
}  // namespace ttt
