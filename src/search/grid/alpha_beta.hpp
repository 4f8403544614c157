// Alpha-beta for grids: a principal variation search with a transposition table, reductions by the
// network's policy, and wins by fours at every node. It prunes, so it gives estimates, never
// proofs.
#pragma once

#include "search/budget.hpp"
#include "search/grid/cutoffs.hpp"
#include "search/grid/network.hpp"
#include "search/grid/score_table.hpp"

namespace ttt {

class AlphaBeta {
 public:
  static constexpr int ply = Tuning::ply;

  // A win scores this, and one more for each cell that it leaves empty.
  static constexpr int won = 10'000;
  static constexpr int infinite = 2 * won;

  struct Result {
    int score = -infinite;
    int cell = GridEvaluator::no_cell;
  };

  explicit AlphaBeta(const Grid& grid, const GridNetwork& network = GridNetwork::learnt(),
                     const Tuning& tuning = {}, Overline overline = Overline::Wins);

  // Sets the root. What is in the table stays of use.
  void go_to(const Grid::Position& position, Budget& budget);

  [[nodiscard]] const PatternBoard& board() const { return board_; }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }

  // What the network thinks of the mover's `cells`.
  void policy(const Grid::Cells& cells, MoveOdds& policy) const;

  // The mover's score after `cell`, with `depth` left. It is exact between alpha and beta, and a
  // bound outside. Once the budget has run out, it is a guess.
  int try_move(int cell, int depth, int alpha, int beta);

  // The same for a move that is expected to be no better than alpha. It gets `reduction` less depth
  // and a null window, unless it proves to be better.
  int try_late_move(int cell, int depth, int reduction, int alpha, int beta);

  // For a move that is `behind` the likeliest, and comes after `tried` others.
  [[nodiscard]] int reduction(int behind, int tried) const;

  // How play is expected to go on after `cell`.
  std::vector<Move> line_after(int cell);

  // A win for the mover by fours alone. Only fours that each lead on to the next are tried.
  std::optional<Result> win_by_fours();

 private:
  int search(int depth, int alpha, int beta);
  [[nodiscard]] int depth_taken_by(int cell, bool faces_fork) const;
  [[nodiscard]] int reduction_for_all(int deficit, bool null_window) const;
  void remember(Result best, int depth, int alpha, int beta);
  Result search_moves(int first_cell, int depth, int less_for_all, int alpha, int beta);
  std::optional<Result> follow_fours(Grid::Cells cells, int most);
  [[nodiscard]] int expected_cell();

  void play(int cell);
  void undo();
  [[nodiscard]] int win_in(int plies) const {
    return won + std::max(board_.empty_count() - plies, 0);
  }
  [[nodiscard]] std::uint64_t hash() const {
    return mover_ == Mark::X ? board_.hash() : ~board_.hash();
  }

  GridEvaluator evaluator_;
  PatternBoard board_;
  Tuning tuning_;
  Mark mover_ = Mark::X;
  std::vector<int> path_;  // The moves from the root, after two that stand for none.
  Budget* budget_ = nullptr;
  ScoreTable table_;
  Cutoffs cutoffs_;
};

}  // namespace ttt
