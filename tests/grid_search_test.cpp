// The grids' patterns, network and alpha-beta.
#include "game/state.hpp"
#include "search/grid/deepening.hpp"
#include "support.hpp"

namespace ttt {
namespace {

// Lengths with a table of patterns and without, and the largest board.
const std::vector<Grid>& assorted_grids() {
  static const std::vector grids = {Grid(4, 5, 3),
                                    Grid(6, 7, 4),
                                    Grid(9, 8, 5),
                                    Grid(3, 12, 5),
                                    Grid(9, 9, 7),
                                    Grid(max_side, max_side, 5),
                                    Grid(3, max_side, max_side)};
  return grids;
}

// Makes and takes back random moves, near each other and never a winning one.
void wander_on_grid(const Grid& grid, Random& random, PatternBoard& board, GridEvaluator& evaluator,
                    const std::function<void(const Grid::Position&)>& visit) {
  std::vector<Grid::Position> path(1);
  for (int step = 0; step < 150 && !testing::Test::HasFailure(); ++step) {
    const MoveList legal = legal_moves(grid, path.back());
    const Move move = random.pick(legal.span().last(std::min(legal.size(), 70)));
    const Grid::Position next = played(grid, path.back(), move);
    if (!next.outcome && (path.size() == 1 || random.below(5) > 0)) {
      board.add(path.back().to_move, move.to());
      evaluator.apply(board.changes());
      path.push_back(next);
    } else {
      evaluator.take_back(board.changes());
      board.undo();
      path.pop_back();
    }
    visit(path.back());
  }
}

Grid::Position with_grid_mark(Grid::Position position, Mark side, int cell) {
  position.marks[side].add(cell);
  return position;
}

// By the rules' own windows.
Grid::Cells winning_grid_cells(const Grid& grid, const Grid::Position& position, Mark side) {
  Grid::Cells cells;
  for (const Grid::Window& window : grid.windows()) {
    const Grid::Cells gaps = window.cells - position.marks[side];
    if (gaps.count() == 1) cells |= gaps - position.marks[other(side)];
  }
  return cells;
}

Grid::Cells cells_that_threaten(const Grid& grid, const Grid::Position& position, Mark side,
                                int wins) {
  Grid::Cells cells;
  grid.empty_cells(position).for_each([&](int cell) {
    if (winning_grid_cells(grid, with_grid_mark(position, side, cell), side).count() >= wins) {
      cells.add(cell);
    }
  });
  return cells;
}

TEST(PatternBoard, KnowsEveryFiveFourAndForkAndWhatStopsIt) {
  Random random(1);
  int forks = 0;
  for (const Grid& grid : {Grid(4, 5, 3), Grid(6, 7, 4), Grid(7, 6, 4), Grid(9, 8, 5),
                           Grid(7, 7, 5), Grid(3, 12, 5), Grid(8, 8, 6)}) {
    PatternBoard board(grid);
    GridEvaluator evaluator(GridNetwork::learnt(), grid.shape());
    wander_on_grid(grid, random, board, evaluator, [&](const Grid::Position& position) {
      for (const Mark side : both_marks) {
        ASSERT_EQ(board.fives(side), winning_grid_cells(grid, position, side));
        if (board.fives(side).any()) continue;
        ASSERT_EQ(board.fours(side), cells_that_threaten(grid, position, side, 1));
        ASSERT_EQ(board.forks(side), cells_that_threaten(grid, position, side, 2));
        if (!board.forks(side).any()) continue;
        ++forks;
        const Grid::Cells stoppers = board.fork_stoppers(side);
        board.empty().for_each([&](int cell) {
          const Grid::Position after = with_grid_mark(position, other(side), cell);
          ASSERT_NE(stoppers.has(cell), cells_that_threaten(grid, after, side, 2).any());
        });
      }
    });
  }
  EXPECT_GT(forks, 50);
}

std::vector<int> network_outputs(const GridEvaluator& evaluator, const PatternBoard& board,
                                 Mark mover) {
  MoveOdds odds;
  evaluator.policy(mover, false, {0, 1}, board.empty(), odds);
  std::vector<int> numbers(odds.scores.begin(), odds.scores.begin() + odds.count);
  numbers.push_back(evaluator.value(mover));
  return numbers;
}

TEST(GridNetwork, VectorCodeKeptUpMoveByMoveAgreesWithPlainCodeStartedAfresh) {
  const GridNetwork plain(net::learnt_weights, net::plain_loops());
  Random random(2);
  std::set<int> values;
  for (const Grid& grid : assorted_grids()) {
    PatternBoard board(grid);
    GridEvaluator evaluator(GridNetwork::learnt(), grid.shape());
    evaluator.reset(board);
    PatternBoard swapped(grid);  // With the other side's marks, which must make no difference.
    GridEvaluator fresh(plain, grid.shape());
    wander_on_grid(grid, random, board, evaluator, [&](const Grid::Position& position) {
      swapped.go_to({{position.marks[Mark::O], position.marks[Mark::X]}});
      fresh.reset(swapped);
      ASSERT_EQ(network_outputs(evaluator, board, Mark::X),
                network_outputs(fresh, swapped, Mark::O));
      values.insert(evaluator.value(Mark::X));
    });
  }
  EXPECT_GT(values.size(), 100);
}

TEST(GridSearch, AScoreIsTheLogOddsOfItsEstimate) {
  for (const int score : {-900, -256, 0, 100, 700}) {
    EXPECT_NEAR(expected_score(score), 1 / (1 + std::exp(-score / 256.0)), 0.001);
  }
}

std::vector<Rating> rate_with_nodes(const Game& game, std::uint64_t nodes) {
  Budget budget(no_hurry, nodes);
  return game.state().make_engine()->rate_all_moves(game, budget);
}

TEST(GridSearch, ProvesQuicklyThatIgnoringAnOpenThreeLoses) {
  const Game game = game_of("gomoku", "H7 G8 H8 G7 H9");
  Names saving;
  for (const Rating& rating : rate_with_nodes(game, 5000)) {
    if (rating.evaluation.value == Value::Unknown) {
      saving.push_back(game.to_string(rating.move));
    } else {
      EXPECT_EQ(rating.evaluation.value, Value::Loss);
      EXPECT_EQ(rating.evaluation.plies, 4);
    }
  }
  EXPECT_THAT(saving, UnorderedElementsAre("H6", "H10"));
}

TEST(GridSearch, RatesEveryMoveWithALineThatCanBePlayedOnAnyBudget) {
  Random random(3);
  for (const char* name : {"gomoku", "20,20,5", "9,9,4", "12,12,7", "3,20,5", "5,5,4", "20,20,3"}) {
    for (const int nodes : {1, 3000}) {
      const Game game = random_game(name, 3 + random.below(30), random);
      const std::vector<Rating> ratings = rate_with_nodes(game, nodes);
      EXPECT_THAT(moves_of(ratings), testing::UnorderedElementsAreArray(game.legal_moves()));
      for (const Rating& rating : ratings) {
        Game after = game;
        after.play(rating.move);
        for (const Move move : rating.line) ASSERT_NO_THROW(after.play(move)) << game.board();
      }
    }
  }
}

TEST(GridSearch, TheBestMoveComesWithALongLine) {
  EXPECT_GE(rate_with_nodes(game_of("gomoku", "D4 E5 D6 F4"), 30'000).front().line.size(), 4);
}

TEST(GridSearch, MasterOpensInTheMiddleAndAnalysisAgrees) {
  const Game game("gomoku");
  Context context{Random(1), no_hurry};
  EXPECT_EQ(game.to_string(make_computer(Level::Master)->choose(game, context)), "H8");
  const Rating best = rate_with_nodes(game, 20'000).front();
  EXPECT_EQ(game.to_string(best.move), "H8");
  EXPECT_GT(best.evaluation.estimate, 0.6);  // The starter is known to win.
}

// The network never saw lines as long as these.
TEST(GridSearch, MasterBuildsALineOfAnyLengthAgainstRandomPlay) {
  for (const char* name : {"12,12,6", "15,15,7", "20,20,10"}) {
    Game game(name);
    const std::array players = {make_computer(Level::Master), make_computer(Level::Random)};
    Context context{Random(4), {no_hurry.seconds, nullptr, 300}};
    while (!game.outcome()) game.play(players[game.moves().size() % 2]->choose(game, context));
    EXPECT_EQ(outcome_of(game), "X") << name;
    EXPECT_LT(game.moves().size(), 60) << name;
  }
}

}  // namespace
}  // namespace ttt
