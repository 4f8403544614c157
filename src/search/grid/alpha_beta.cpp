#include "search/grid/alpha_beta.hpp"

#include <cstdlib>

namespace ttt {
namespace {

using Bound = ScoreTable::Bound;

constexpr int no_cell = GridEvaluator::no_cell;

// Longer chains are rare, and found one node further down.
constexpr int most_fours = 12;

constexpr std::size_t longest_line = 8;

// Moves the best of the policy's cells from `next` on to that place.
void bring_forward(MoveOdds& moves, int next) {
  int best = next;
  int highest = moves.scores[next];
  for (int i = next + 1; i < moves.count; ++i) highest = std::max(highest, moves.scores[i]);
  while (moves.scores[best] != highest) ++best;
  std::swap(moves.cells[next], moves.cells[best]);
  std::swap(moves.scores[next], moves.scores[best]);
}

// Whether a mark would make a pattern from `weakest` up that is no four.
bool makes_three(const PatternBoard::Patterns& patterns, Mark side, Pattern weakest) {
  bool found = false;
  for (const BySide<Pattern> line : patterns) {
    found |= line[side] >= weakest && line[side] < pattern::four;
  }
  return found;
}

}  // namespace

AlphaBeta::AlphaBeta(const Grid& grid, const GridNetwork& network, const Tuning& tuning,
                     Overline overline)
    : evaluator_(network, grid.shape()),
      board_(grid, overline),
      tuning_(tuning),
      path_(2, no_cell),
      cutoffs_(tuning) {}

void AlphaBeta::go_to(const Grid::Position& position, Budget& budget) {
  board_.go_to(position.marks);
  evaluator_.reset(board_);
  mover_ = position.to_move;
  budget_ = &budget;
  cutoffs_ = Cutoffs(tuning_);
}

void AlphaBeta::play(int cell) {
  board_.add(mover_, cell);
  mover_ = other(mover_);
  table_.prefetch(hash());
  evaluator_.apply(board_.changes());
  path_.push_back(cell);
}

void AlphaBeta::undo() {
  path_.pop_back();
  mover_ = other(mover_);
  evaluator_.take_back(board_.changes());
  board_.undo();
}

void AlphaBeta::policy(const Grid::Cells& cells, MoveOdds& policy) const {
  evaluator_.policy(mover_, board_.forks(other(mover_)).any(), {path_.end()[-1], path_.end()[-2]},
                    cells, policy);
}

int AlphaBeta::reduction(int behind, int tried) const {
  const auto doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(tried)));
  return (behind * tuning_.policy_reduction / net::score_scale) +
         (doublings * tuning_.late_reduction);
}

// Where the position's value is `deficit` below alpha, late moves are unlikely to help.
int AlphaBeta::reduction_for_all(int deficit, bool null_window) const {
  constexpr int unit = net::score_scale;
  return (std::clamp(deficit, -unit, unit) * tuning_.deficit_reduction / unit) -
         (null_window ? 0 : tuning_.main_line_relief);
}

int AlphaBeta::try_move(int cell, int depth, int alpha, int beta) {
  if (board_.fives(mover_).has(cell)) return win_in(1);
  play(cell);
  const int score = -search(depth, -beta, -alpha);
  undo();
  return score;
}

int AlphaBeta::try_late_move(int cell, int depth, int reduction, int alpha, int beta) {
  if (board_.fives(mover_).has(cell)) return win_in(1);
  play(cell);
  int score = -search(depth - reduction, -alpha - 1, -alpha);
  if (score > alpha && reduction > 0 && depth > 0) score = -search(depth, -alpha - 1, -alpha);
  if (score > alpha && score < beta) score = -search(depth, -beta, -alpha);
  undo();
  return score;
}

// The mover's score, under the contract of try_move().
int AlphaBeta::search(int depth, int alpha, int beta) {
  const Mark opponent = other(mover_);
  const bool may_go_on = budget_->spend();
  if (board_.fives(mover_).any()) return win_in(1);
  if (const Grid::Cells& dangers = board_.fives(opponent); dangers.any()) {
    return try_move(dangers.first(), depth, alpha, beta);
  }
  if (board_.empty_count() == 0) return 0;

  const bool null_window = beta - alpha == 1;
  const ScoreTable::StoredScore known = depth > 0 ? table_.find(hash()) : ScoreTable::StoredScore{};
  if (null_window && known.settles(depth, beta)) return known.score;

  // The search does not stop while a fork is threatened.
  const bool may_stop = !board_.forks(opponent).any() || !may_go_on;
  const int value = may_stop ? evaluator_.value(mover_) : 0;
  if (may_stop && null_window && beta > -won) {
    if (value - (tuning_.futility_margin * std::max(depth, 0) / ply) >= beta) return value;
    if (value + (tuning_.razor_margin * depth / ply) < alpha) depth -= ply;
  }
  // A position that is in the table has already been checked for a win by fours.
  if (const auto win = known.depth == 0 ? win_by_fours() : std::nullopt) return win->score;
  if ((may_stop && depth <= 0) || !may_go_on) return value;

  // Without a move to try first a deep search is expensive, and the next pass will have one.
  if (known.cell == no_cell && depth > 3 * ply) depth -= tuning_.unknown_reduction;
  const int less_for_all = reduction_for_all(may_stop ? alpha - value : 0, null_window);
  Result best = search_moves(known.cell, std::max(depth, 0), less_for_all, alpha, beta);
  // If all moves fall short, their bounds say little about which is the best.
  if (best.score <= alpha && best.score > -won) best.cell = known.cell;
  if (depth > 0 && !budget_->ran_out()) remember(best, depth, alpha, beta);
  return best.score;
}

void AlphaBeta::remember(Result best, int depth, int alpha, int beta) {
  Bound bound = best.score >= beta ? Bound::Lower : Bound::Exact;
  if (best.score <= alpha) bound = Bound::Upper;
  table_.store({hash(), static_cast<std::int16_t>(best.score), static_cast<std::int16_t>(depth),
                static_cast<std::int16_t>(best.cell), bound});
}

int AlphaBeta::depth_taken_by(int cell, bool faces_fork) const {
  if (board_.fours(mover_).has(cell)) return tuning_.four_cost;
  if (faces_fork) return tuning_.defence_cost;
  return makes_three(board_.patterns(cell), mover_, pattern::open_three) ? tuning_.three_cost : ply;
}

// Tries `first_cell`, if any, and then the others as long as they are likely enough.
AlphaBeta::Result AlphaBeta::search_moves(int first_cell, int depth, int less_for_all, int alpha,
                                          int beta) {
  const bool faces_fork = board_.forks(other(mover_)).any();
  Grid::Cells cells = board_.candidates(mover_);
  // At the horizon, fours that merely put off the fork would never end.
  if (depth == 0) cells &= board_.fours(other(mover_));
  Result best{-win_in(4)};
  if (depth == 0 && board_.fours(mover_).any()) best.score = -GridEvaluator::highest_value;

  MoveOdds moves;
  policy(cells, moves);
  const Cutoffs::Where here{mover_, static_cast<int>(path_.size()) - 2, path_.back()};
  int likeliest = -infinite;
  for (int i = 0; i < moves.count; ++i) {
    moves.scores[i] += cutoffs_.bonus(here, moves.cells[i]);
    likeliest = std::max(likeliest, moves.scores[i]);
    if (moves.cells[i] == first_cell) moves.scores[i] = infinite;
  }

  for (int tried = 0; tried < moves.count; ++tried) {
    bring_forward(moves, tried);
    const int cell = moves.cells[tried];
    const int left = depth - depth_taken_by(cell, faces_fork);
    int score = 0;
    if (tried == 0) {
      score = try_move(cell, left, alpha, beta);
    } else {
      const int less =
          std::max(reduction(likeliest - moves.scores[tried], tried) + less_for_all, 0);
      // While every move so far loses, unlikely ones get their turn too.
      const bool desperate = best.score <= -GridEvaluator::highest_value && tried < 8 + (depth / 4);
      if (left - less < -tuning_.pruning_depth && !desperate) break;
      score = try_late_move(cell, left, less, std::max(alpha, best.score), beta);
    }
    if (score > best.score || best.cell == no_cell) best = {std::max(score, best.score), cell};
    if (best.score >= beta) {
      cutoffs_.note(here, std::span(moves.cells).first(tried + 1), depth, faces_fork);
      break;
    }
    if (budget_->ran_out()) break;
  }
  return best;
}

std::optional<AlphaBeta::Result> AlphaBeta::win_by_fours() {
  if (!board_.fours(mover_).any()) return std::nullopt;
  return follow_fours(board_.fours(mover_), most_fours);
}

// The network is not asked here, so only the board is kept up.
std::optional<AlphaBeta::Result> AlphaBeta::follow_fours(Grid::Cells cells, int most) {
  const Mark opponent = other(mover_);
  const Grid::Cells& dangers = board_.fives(opponent);
  const bool forced = dangers.any();
  if (forced && dangers.count() > 1) return std::nullopt;
  cells = board_.fours(mover_) & (forced ? dangers : cells | board_.forks(mover_));
  if (const Grid::Cells forks = cells & board_.forks(mover_); forks.any()) {
    return Result{win_in(3), forks.first()};
  }
  while (most > 0 && cells.any()) {
    const int cell = cells.first();
    cells.remove(cell);
    if (!forced && !makes_three(board_.patterns(cell), mover_, pattern::three)) continue;
    if (!budget_->spend()) break;
    board_.add(mover_, cell);
    Grid::Cells helped;
    for (const PatternChange& change : board_.changes()) {
      if (change.after[mover_] >= pattern::three) helped.add(change.cell);
    }
    board_.add(opponent, board_.fives(mover_).first());
    const std::optional<Result> win = follow_fours(helped, most - 1);
    board_.undo();
    board_.undo();
    if (win) return Result{win->score, cell};
  }
  return std::nullopt;
}

int AlphaBeta::expected_cell() {
  for (const Mark side : {mover_, other(mover_)}) {
    if (board_.fives(side).any()) return board_.fives(side).first();
  }
  if (const auto win = win_by_fours()) return win->cell;
  const int cell = table_.find(hash()).cell;
  return cell != no_cell && board_.empty().has(cell) ? cell : no_cell;
}

std::vector<Move> AlphaBeta::line_after(int cell) {
  std::vector<Move> line;
  int played = 0;
  while (!board_.fives(mover_).has(cell) && line.size() < longest_line) {
    play(cell);
    ++played;
    cell = expected_cell();
    if (cell == no_cell && line.empty() && board_.empty().any()) {
      const Grid::Cells cells = board_.candidates(mover_);
      MoveOdds moves;
      policy(cells.any() ? cells : board_.forks(other(mover_)), moves);
      bring_forward(moves, 0);
      cell = moves.cells[0];
    }
    if (cell == no_cell) break;
    line.push_back(Move::place(cell));
  }
  for (; played > 0; --played) undo();
  return line;
}

}  // namespace ttt
