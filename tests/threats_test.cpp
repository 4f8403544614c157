// The threat search against minimax.
#include "search/grid/threats.hpp"

#include "grid_minimax.hpp"

namespace ttt {
namespace {

TEST(Threats, FindExactDistancesAndOnlyTrueWins) {
  Random random(3);
  int found = 0;
  for (const Grid& grid : {Grid(4, 4, 3), Grid(5, 5, 4), Grid(6, 6, 4)}) {
    Threats threats(grid, 1 << 16);
    for (int sample = 0; sample < 60 && !HasFailure(); ++sample) {
      Minimax minimax(grid);
      Grid::Position position = quiet_position(grid, 10, random);
      if (sample % 2 == 0) grid.advance(position, random.pick(legal_moves(grid, position).span()));
      for (const Mark side : both_marks) {
        Budget budget(no_hurry);
        for (int plies = 1; plies <= 9; ++plies) {
          ASSERT_EQ(threats.wins_within(plies, side, position, budget).value().wins,
                    minimax.wins(side, position, plies));
        }
        if (!threats.find_win(side, position, budget)) continue;
        ++found;
        ASSERT_TRUE(minimax.wins(side, position));
      }
    }
  }
  EXPECT_GT(found, 20);
}

}  // namespace
}  // namespace ttt
