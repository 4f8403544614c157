// Ultimate's network and searches, on budgets of nodes.
#include "game/state.hpp"
#include "search/ultimate/tree.hpp"
#include "support.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

const Ultimate plain_rules(Ultimate::Tiebreak::None);
const Ultimate majority_rules(Ultimate::Tiebreak::Majority);

const Ultimate& rules_of(const Game& game) {
  return game.name() == "ultimate" ? plain_rules : majority_rules;
}

const char* either_game(int sample) { return sample % 2 == 0 ? "ultimate" : "ultimate-majority"; }

Ultimate::Position position_of(const Game& game) {
  return rules_of(game).read(read_board(Ultimate::shape(), game.board()));
}

float score_of(const Game& game) {
  return Network::learnt().evaluate(rules_of(game), position_of(game));
}

Move best_move_by_nodes(const Game& game, std::uint64_t nodes = 60'000) {
  Budget budget(no_hurry, nodes);
  Random random(1);
  return game.state().make_engine()->best_moves(game, budget, random).front();
}

std::vector<Rating> grown(Tree& tree, const Ultimate::Position& position, std::uint64_t nodes) {
  Budget budget(no_hurry, nodes);
  tree.go_to(position);
  tree.grow(budget);
  return tree.ratings();
}

// A running game in which at most `cells` can still be played.
Game ultimate_endgame(std::string_view name, int cells, Random& random) {
  for (;;) {
    Game game(name);
    while (!game.outcome()) {
      const View view = view_of(game);
      int open = 0;
      for (const Group& group : view.groups) {
        for (const int cell : group.cells) open += group.outcome || view.cells[cell].mark() ? 0 : 1;
      }
      if (open <= cells) return game;
      game.play(random.pick(game.legal_moves()));
    }
  }
}

TEST(Network, VectorCodeGivesThePlainCodesIntegers) {
  Random random(1);
  const Kernels plain = plain_kernels();
  const Kernels fastest = fastest_kernels();
  for (int sample = 0; sample < 200; ++sample) {
    std::array<Row, 6> rows{};
    std::vector<const Row*> list;
    for (Row& row : rows) {
      for (std::int16_t& unit : row.units) {
        unit = static_cast<std::int16_t>(random.below(255) - 127);
      }
      list.push_back(&row);
    }
    const int added = random.below(4);
    const int removed = random.below(4);
    std::int64_t expected = 0;
    for (int i = 0; i < hidden_units; ++i) {
      int sum = rows[5].units[i];
      for (int row = 0; row < added + removed; ++row) {
        sum += (row < added ? 1 : -1) * rows[row].units[i];
      }
      const int level = std::clamp<int>(sum, 0, saturation);
      expected += level * level * rows[4].units[i];
    }
    for (const Kernels& kernels : {plain, fastest}) {
      Row sums{};
      kernels.accumulate(sums, rows[5], list.data(), added, removed);
      ASSERT_EQ(kernels.output(sums, rows[4]), expected);
    }
  }
}

TEST(Network, AnUpdateGivesTheScoreOfAFreshLook) {
  Random random(2);
  for (int sample = 0; sample < 300; ++sample) {
    const Game game = random_game(either_game(sample), sample % 60, random);
    const Ultimate& rules = rules_of(game);
    const Network::Accumulator earlier(Network::learnt(), rules,
                                       position_of(game_after(game, game.moves().size() / 2)));
    const Network::Accumulator accumulator(earlier, position_of(game));
    for (const Move move : game.legal_moves()) {
      const Ultimate::Position after = played(rules, position_of(game), move);
      if (after.outcome) continue;
      ASSERT_EQ(accumulator.evaluate(after, move), Network::learnt().evaluate(rules, after));
    }
  }
}

TEST(Network, ScoresMirrorImagesAndSwappedMarksAlike) {
  Random random(3);
  for (int sample = 0; sample < 100; ++sample) {
    const Game game = random_game(either_game(sample), sample % 50, random);
    Game mirrored(game.name(), game.first());
    Game transposed(game.name(), other(game.first()));
    for (const Move move : game.moves()) {
      mirrored.play(Move::place((move.to() / 9 * 9) + 8 - (move.to() % 9)));
      transposed.play(Move::place((move.to() % 9 * 9) + (move.to() / 9)));
    }
    ASSERT_EQ(score_of(mirrored), score_of(game)) << game.board();
    ASSERT_EQ(score_of(transposed), score_of(game)) << game.board();
  }
}

TEST(Network, ForetellsWhoWins) {
  Random random(4);
  int right = 0;
  int wrong = 0;
  for (int sample = 0; sample < 200; ++sample) {
    Game game = random_game(either_game(sample), 35, random);
    const float score = score_of(game);
    if (score > 0.25F && score < 0.75F) continue;
    const Mark favourite = score > 0.5F ? game.to_move() : other(game.to_move());
    while (!game.outcome()) game.play(best_move_by_nodes(game, 100));
    if (game.outcome() == win_for(favourite)) ++right;
    if (game.outcome() == win_for(other(favourite))) ++wrong;
  }
  EXPECT_GT(right, 40);
  EXPECT_GT(right, 3 * wrong);  // A blind guess would be wrong as often as right.
}

TEST(Network, KnowsWhatTheMajorityRuleIsWorth) {
  Random random(5);
  float gain = 0;
  int leads = 0;
  while (leads < 100) {
    const Ultimate::Position position = position_of(random_game("ultimate", 52, random));
    const auto& won = position.won;
    const int lead =
        std::popcount(won[position.to_move]) - std::popcount(won[other(position.to_move)]);
    if (lead < 2) continue;
    ++leads;
    gain += Network::learnt().evaluate(majority_rules, position) -
            Network::learnt().evaluate(plain_rules, position);
  }
  EXPECT_GT(gain / 100, 0.03F);
}

TEST(Ultimate, EndgamesAreProvenAndPlayedExactly) {
  Random random(1);
  std::set<Value> values;
  for (int sample = 0; sample < 60; ++sample) {
    const Game game = ultimate_endgame(either_game(sample), 9, random);
    const naive::Game twin = twin_of(game);
    naive::Solver solver;
    const Value value = value_of(solver.position(twin));
    values.insert(value);
    ASSERT_EQ(solve(game, no_hurry, {sample % 4 < 2 ? 1U : 1U << 20U}).value, value)
        << game.board();
    ASSERT_EQ(value_of(solver.move(twin, game.to_string(best_move_by_nodes(game)))), value)
        << game.board();
    for (const MoveAnalysis& move : analyze(game, no_hurry).moves) {
      const naive::Worth worth = solver.move(twin, game.to_string(move.move));
      ASSERT_EQ(move.evaluation.value, value_of(worth)) << game.board();
      ASSERT_EQ(move.evaluation.plies.value_or(0), worth.plies) << game.board();
    }
  }
  EXPECT_EQ(values.size(), 3);
}

TEST(Ultimate, EveryMoveGetsAnEstimateAndALegalLine) {
  Random random(6);
  for (int sample = 0; sample < 20; ++sample) {
    const Game game = random_game(either_game(sample), 2 * sample, random);
    Budget budget(no_hurry, 200 * game.legal_moves().size());
    const std::vector<Rating> ratings = game.state().make_engine()->rate_all_moves(game, budget);
    ASSERT_THAT(moves_of(ratings), testing::UnorderedElementsAreArray(game.legal_moves()));
    for (const Rating& rating : ratings) {
      Game later = game;
      later.play(rating.move);
      for (const Move move : rating.line) later.play(move);
      if (rating.evaluation.value != Value::Unknown) continue;
      EXPECT_GE(rating.line.size(), 2) << game.board();
      EXPECT_TRUE(rating.evaluation.estimate > 0 && rating.evaluation.estimate < 1);
    }
  }
}

TEST(Ultimate, UnderANodeLimitEarlierSearchesChangeNothing) {
  const auto veteran = make_computer(Level::Master);
  Context context{Random(1), {no_hurry.seconds, nullptr, 500}};
  for (Game game("ultimate"); !game.outcome();) {
    const Move move = veteran->choose(game, context);
    ASSERT_EQ(make_computer(Level::Master)->choose(game, context), move) << game.board();
    game.play(move);
  }
}

// The small tree must shed its twigs again and again.
TEST(Tree, CarriesProofsUp) {
  Random random(2);
  int deep_proofs = 0;
  for (int sample = 0; sample < 60; ++sample) {
    const Game game = ultimate_endgame(either_game(sample), 9, random);
    Tree tree(rules_of(game), Network::learnt(), {}, sample % 4 < 2 ? 60 : 100'000);
    naive::Solver solver;
    for (const Rating& rating : grown(tree, position_of(game), 2000)) {
      if (rating.evaluation.value == Value::Unknown) continue;
      const naive::Worth worth = solver.move(twin_of(game), game.to_string(rating.move));
      ASSERT_EQ(rating.evaluation.value, value_of(worth)) << game.board();
      deep_proofs += worth.plies > 2 ? 1 : 0;
    }
  }
  EXPECT_GT(deep_proofs, 20);
}

TEST(Tree, GoesOnWhenItIsFull) {
  Tree tree(plain_rules, Network::learnt(), {}, 2000);
  const std::vector<Rating> ratings = grown(tree, Ultimate::start(Mark::X), 20'000);
  EXPECT_EQ(ratings.size(), 81);
  EXPECT_GE(ratings.front().line.size(), 2);
}

TEST(Tree, IsKeptBetweenMoves) {
  Tree tree(plain_rules, Network::learnt());
  Ultimate::Position position = played(plain_rules, Ultimate::start(Mark::X), Move::place(40));
  const Rating expected = grown(tree, position, 20'000).front();
  plain_rules.advance(position, expected.move);
  plain_rules.advance(position, expected.line.at(0));
  tree.go_to(position);
  EXPECT_EQ(tree.ratings().front().move, expected.line.at(1));
  EXPECT_THAT(tree.ratings().front().line, Not(IsEmpty()));
}

}  // namespace
}  // namespace ttt
