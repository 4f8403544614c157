// Each shortcut of the general search on its own, against a minimax that knows only the rules.
#include <map>

#include "search/general/follow_up.hpp"
#include "search/general/proof_numbers.hpp"
#include "support.hpp"

namespace ttt {
namespace {

using SmallBoard = LineBoard<Bits<1>>;

class PlainMinimax {
 public:
  explicit PlainMinimax(const LineGame& rules) : rules_(rules) {}

  bool wins(Mark side, const LineGame::Position& position) {
    if (position.outcome) return position.outcome == win_for(side);
    const std::tuple key(side, position.marks[Mark::X].words[0], position.marks[Mark::O].words[0]);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const bool attacks = position.to_move == side;
    const MoveList moves = legal_moves(rules_, position);
    const bool has_way = std::any_of(moves.begin(), moves.end(), [&](Move move) {
      return wins(side, played(rules_, position, move)) == attacks;
    });
    return known_[key] = has_way == attacks;
  }

 private:
  const LineGame& rules_;
  std::map<std::tuple<Mark, std::uint64_t, std::uint64_t>, bool> known_;
};

// Visits late positions, without a win at once, of games in which each side wants its own line.
template <class Visit>
void for_late_positions(bool gravity, int games, int empties, const Visit& visit) {
  Random random(1);
  for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
    Recipe recipe{3 + random.below(4), 4 + random.below(3), random.below(4) == 0 ? 3 : 4};
    recipe.gravity = gravity;
    recipe.torus = random.below(5) == 0;
    recipe.squares = random.below(5) == 0;
    recipe.exact = random.below(4) == 0;
    while (random.below(3) == 0) recipe.holes.insert(random.below(recipe.columns * 2));
    const LineGame rules(recipe);
    const SmallBoard board(rules);
    PlainMinimax minimax(rules);
    LineGame::Position position = rules.start(Mark::X);
    while (!position.outcome) {
      if (position.empties <= empties) {
        SCOPED_TRACE(cat(recipe.name(), ", game ", game, ", ", position.empties, " empty"));
        visit(rules, board, position, minimax);
      }
      MoveStack safe;
      board.add_safe_moves(board.node_of(position), safe);
      if (safe.empty()) break;
      rules.advance(position, safe[random.below(std::ssize(safe))].move);
    }
  }
}

TEST(Shortcuts, FollowingUpHoldsAndWinsWhereItSaysSo) {
  std::map<std::pair<FollowUp, int>, int> counts;
  for_late_positions(true, 1500, 13, [&](auto&, auto& board, auto& position, auto& minimax) {
    const FollowUp result = follow_up(board, board.node_of(position));
    ++counts[{result, position.empties % 2}];
    if (result == FollowUp::Fails) return;
    ASSERT_FALSE(minimax.wins(position.to_move, position));
    ASSERT_TRUE(result == FollowUp::Holds || minimax.wins(other(position.to_move), position));
  });
  EXPECT_GT((counts[{FollowUp::Holds, 0}]), 300);
  EXPECT_GT((counts[{FollowUp::Wins, 0}]), 300);
  EXPECT_GT((counts[{FollowUp::Wins, 1}]), 100);
}

TEST(Shortcuts, AChainOfThreatsWins) {
  int found = 0;
  int replayed = 0;
  for_late_positions(false, 600, 10, [&](auto& rules, auto& board, auto& position, auto& minimax) {
    Budget budget(no_hurry);
    ThreatChains chains(board);
    if (!chains.find(board.node_of(position), 3, budget)) return;
    ++found;
    const Mark mover = position.to_move;
    ASSERT_TRUE(minimax.wins(mover, played(rules, position, chains.first_move())));
    // With one more mark for the opponent, the same chain may or may not do.
    LineGame::Position passed = position;
    passed.to_move = other(mover);
    for (const Move move : legal_moves(rules, passed)) {
      const LineGame::Position next = played(rules, passed, move);
      if (next.outcome || !chains.still_wins(board.node_of(next), budget)) continue;
      ++replayed;
      ASSERT_TRUE(PlainMinimax(rules).wins(mover, next));
    }
  });
  EXPECT_GT(found, 100);
  EXPECT_GT(replayed, 100);
}

TEST(Shortcuts, ProofNumbersFindOnlyTrueWinsAndNearlyAll) {
  int wins = 0;
  int found = 0;
  for_late_positions(false, 600, 10, [&](auto& rules, auto& board, auto& position, auto& minimax) {
    for (const Mark side : both_marks) {
      Budget budget(no_hurry);
      const std::size_t memory = position.empties % 3 == 0 ? 500 : 1'000'000;
      const std::optional<Move> move =
          ProofNumberSearch(board, memory)
              .find_win(side == position.to_move, board.node_of(position), budget);
      wins += minimax.wins(side, position) ? 1 : 0;
      if (!move) continue;
      ++found;
      ASSERT_TRUE(
          minimax.wins(side, side == position.to_move ? played(rules, position, *move) : position));
    }
  });
  EXPECT_GT(wins, 300);
  EXPECT_GT(found, 0.95 * wins);
}

TEST(Shortcuts, AllMirrorImagesHaveOneKeyAndOtherPositionsDoNot) {
  const LineGame rules(*read_recipe("4,4,4,layers-4"));
  const SmallBoard board(rules);
  const auto key_after = [&](std::initializer_list<int> cells) {
    LineGame::Position position = rules.start(Mark::X);
    for (const int cell : cells) rules.advance(position, Move::place(cell));
    return board.key(board.node_of(position));
  };
  for (const Permutation& image : find_symmetries(rules)) {
    EXPECT_TRUE(key_after({image[0], image[7], image[22], image[41]}) == key_after({0, 7, 22, 41}));
  }
  // A cell lies on seven lines or on four, and all of a kind are alike.
  std::set<SmallBoard::Key> first_moves;
  for (int cell = 0; cell < 64; ++cell) first_moves.insert(key_after({cell}));
  EXPECT_EQ(first_moves.size(), 2);
}

}  // namespace
}  // namespace ttt
