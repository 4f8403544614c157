#include "search/grid/deepening.hpp"

#include <cstdlib>

namespace ttt {
namespace {

constexpr int ply = AlphaBeta::ply;
constexpr int infinite = AlphaBeta::infinite;

// A pruned search can be wrong about a win or a loss, so it goes on for so many passes more.
constexpr int passes_to_confirm = 6;

// In analysis, the depth that a move loses for each unit of log odds that it is behind the best.
constexpr int depth_for_odds = 2 * ply;

// The highest of many noisy scores tends to be too high, so estimates are scaled down to this.
// bench/calibration.cpp measures the factor.
constexpr int trusted_percent = 90;

bool is_decisive(int score) { return std::abs(score) >= AlphaBeta::won; }

// Reductions leave some lines short, so the passes go on well beyond the number of empty cells.
int deepest(const AlphaBeta& search) {
  return std::min(3 * search.board().empty_count(), 99) * ply;
}

// The move's exact score, by aspiration windows around its last one.
int aspire(AlphaBeta& search, const RootMove& move, int depth, const Budget& budget) {
  int margin = is_decisive(move.score) ? 2 * infinite : search.tuning().window;
  int alpha = std::max(move.score - margin, -infinite);
  int beta = std::min(move.score + margin, infinite);
  for (;;) {
    const int score = search.try_move(move.cell, depth, alpha, beta);
    if ((score > alpha && score < beta) || budget.ran_out()) return score;
    margin *= 2;
    if (score <= alpha) alpha = std::max(score - margin, -infinite);
    if (score >= beta) beta = std::min(score + margin, infinite);
  }
}

// On an empty board no cell has more room than the middle, so only the search's noise can put one
// ahead of it. The two then change places.
void favour_the_middle(std::vector<RootMove>& moves, int middle) {
  for (RootMove& move : moves) {
    if (move.cell == middle) std::swap(move.cell, moves.front().cell);
  }
}

}  // namespace

std::vector<RootMove> root_moves(const AlphaBeta& search, const Grid::Cells& cells,
                                 Random* random) {
  MoveOdds policy;
  search.policy(cells, policy);
  const int likeliest =
      *std::max_element(policy.scores.begin(), policy.scores.begin() + policy.count);
  std::vector<RootMove> moves;
  for (int i = 0; i < policy.count; ++i) {
    moves.push_back({policy.cells[i], likeliest - policy.scores[i]});
    if (random != nullptr) std::swap(moves[i], moves[random->below(i + 1)]);
  }
  std::stable_sort(moves.begin(), moves.end(),
                   [](const RootMove& a, const RootMove& b) { return a.policy < b.policy; });
  return moves;
}

std::vector<Move> as_moves(const std::vector<RootMove>& root) {
  std::vector<Move> moves;
  moves.reserve(root.size());
  for (const RootMove& move : root) moves.push_back(Move::place(move.cell));
  return moves;
}

void find_best(AlphaBeta& search, std::vector<RootMove>& moves, Budget& budget) {
  int decisive_passes = 0;
  for (int depth = 0; depth <= deepest(search) && decisive_passes <= passes_to_confirm;
       depth += ply) {
    const int first_score = aspire(search, moves.front(), depth, budget);
    if (budget.ran_out()) return;
    moves.front().score = first_score;
    for (auto move = moves.begin() + 1; move != moves.end(); ++move) {
      const int alpha = moves.front().score;
      const int less = search.reduction(move->policy, static_cast<int>(move - moves.begin()));
      if (depth - less < -3 * search.tuning().pruning_depth && alpha > -AlphaBeta::won) continue;
      const int score = search.try_late_move(move->cell, depth, less, alpha, infinite);
      if (budget.ran_out()) return;
      if (score <= alpha) continue;
      move->score = score;
      move->policy = 0;  // It has shown itself as likely as any.
      std::rotate(moves.begin(), move, move + 1);
    }
    decisive_passes = is_decisive(moves.front().score) ? decisive_passes + 1 : 0;
  }
}

void score_all(AlphaBeta& search, std::vector<RootMove>& moves, Budget& budget) {
  const auto odds = [](int score) {
    return std::clamp(score, -GridEvaluator::highest_value / 2, GridEvaluator::highest_value / 2);
  };
  // The first pass always finishes, so that every move has a score.
  for (RootMove& move : moves) move.score = search.try_move(move.cell, 0, -infinite, infinite);
  for (int depth = ply;; depth += ply) {
    std::stable_sort(moves.begin(), moves.end(),
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
    if (depth > deepest(search) || !budget.remains()) return;
    int best = -infinite;
    for (RootMove& move : moves) {
      const int behind = std::max(odds(best) - odds(move.score), 0);
      const int own_depth = depth - (behind * depth_for_odds / net::score_scale);
      if (own_depth <= 0) continue;
      int score = aspire(search, move, own_depth, budget);
      // A move is not called the best on a shallower look than its rivals had.
      if (score > best && own_depth < depth) score = aspire(search, move, depth, budget);
      if (budget.ran_out()) break;
      move.score = score;
      best = std::max(best, score);
    }
  }
}

std::vector<Rating> estimate_moves(AlphaBeta& search, const Grid::Position& position,
                                   const Grid::Cells& cells, Budget& budget) {
  Budget part(budget, 0.8);
  search.go_to(position, part);
  std::vector<RootMove> moves = root_moves(search, cells);
  score_all(search, moves, part);
  if (!(position.marks[Mark::X] | position.marks[Mark::O]).any()) {
    favour_the_middle(moves, search.board().candidates(position.to_move).first());
  }
  Budget for_lines({}, max_cells * moves.size());  // The time is up, and lines take next to none.
  search.go_to(position, for_lines);
  std::vector<Rating> ratings;
  ratings.reserve(moves.size());
  for (const RootMove& move : moves) {
    ratings.push_back({Move::place(move.cell),
                       estimated(expected_score(move.score * trusted_percent / 100)),
                       search.line_after(move.cell)});
  }
  return ratings;
}

// The logistic function. Platforms differ in std::exp, so e^x is taken as (1 + x/1024)^1024.
double expected_score(int score) {
  double odds = 1 + (std::abs(score) / (1024.0 * net::score_scale));
  for (int i = 0; i < 10; ++i) odds *= odds;
  return (score > 0 ? odds : 1) / (odds + 1);
}

}  // namespace ttt
