#include "search/grid/grid_search.hpp"

#include "search/grid/deepening.hpp"
#include "search/grid/threats.hpp"
#include "search/proof/prover.hpp"

namespace ttt {
namespace {

constexpr std::size_t memory_in_play = std::size_t{24} << 20U;

// With more empty cells than this, a full proof is rare and a win by threats is the better bet.
constexpr int few_cells = 64;

// How many of the best-looking moves are examined for play, unless all of them lose.
constexpr std::size_t shortlist = 14;

class GridJudge {
 public:
  GridJudge(const Grid& grid, const Grid::Position& position, std::size_t memory)
      : small_(grid.empty_cells(position).count() <= few_cells),
        threats_(grid, memory / 4),
        grid_(&grid),
        prover_memory_(memory - (memory / 4)) {}

  [[nodiscard]] bool is_small() const { return small_; }

  std::optional<Answer> wins(Mark side, const Grid::Position& position, Budget& budget) {
    if (Budget part(budget, small_ ? 0.02 : 0.95);
        const auto answer = threats_.find_win(side, position, part)) {
      return answer;
    }
    // On a large board, one node of the prover costs as much as many of the threat search.
    Budget rest(budget, small_ ? 1 : 0.05);
    if (!prover_) prover_ = make_prover(*grid_, prover_memory_, budget.threads());
    return prover_->wins(side, position, rest);
  }

  std::optional<Answer> wins_within(int plies, Mark side, const Grid::Position& position,
                                    Budget& budget) {
    return threats_.wins_within(plies, side, position, budget);
  }

 private:
  bool small_;
  Threats threats_;
  const Grid* grid_;
  std::size_t prover_memory_;
  std::unique_ptr<Prover> prover_;  // Made when it is first needed.
};

using GridQuestions = Questions<Grid, GridJudge>;

// The shares of a budget that go to proofs, on a small board and on a large one. On a large one
// alpha-beta finds most wins sooner, and only analysis has to prove them.
struct ProofShares {
  double before_a_move;
  double in_analysis;
};
constexpr ProofShares small_shares{0.3, 0.9};
constexpr ProofShares large_shares{0.02, 0.15};

Grid::Cells cells_with(Value value, const std::vector<Rating>& ratings) {
  Grid::Cells cells;
  for (const Rating& rating : ratings) {
    if (rating.evaluation.value == value) cells.add(rating.move.to());
  }
  return cells;
}

// How many marks the side's fullest live windows hold, and their empty cells.
std::pair<int, Grid::Cells> fullest_windows(const Grid& grid, const PatternBoard& board,
                                            Mark side) {
  std::pair<int, Grid::Cells> fullest;
  for (const Grid::Window& window : grid.windows()) {
    if ((window.cells & board.marks()[other(side)]).any()) continue;
    const int marks = (window.cells & board.marks()[side]).count();
    if (marks > fullest.first) fullest = {marks, {}};
    if (marks == fullest.first) fullest.second |= window.cells & board.empty();
  }
  return fullest;
}

// The moves to choose from, when the mover has no five to make. There is at least one.
Grid::Cells playable_cells(const Grid& grid, const PatternBoard& board, Mark mover) {
  const Mark opponent = other(mover);
  if (board.fives(opponent).any()) return board.fives(opponent);
  // Patterns hardly tell the early stages of a very long line apart. So just extend our fullest
  // line, while the opponent still needs more than five marks.
  if (grid.length() > 7 && fullest_windows(grid, board, opponent).first < grid.length() - 5) {
    if (const auto [marks, cells] = fullest_windows(grid, board, mover); marks > 0) return cells;
  }
  const Grid::Cells cells = board.candidates(mover);
  return cells.any() ? cells : board.forks(opponent);
}

// Tries to prove the moves that alpha-beta scores as won; if there are none, those scored as lost.
void prove_the_clearest(GridQuestions& questions, std::vector<Rating>& estimates, Budget& budget) {
  const double won = estimated(1).estimate;
  const double clear = estimates.front().evaluation.estimate == won ? won : estimated(0).estimate;
  std::vector<Rating> proofs;
  for (const Rating& rating : estimates) {
    if (rating.evaluation.estimate == clear) proofs.push_back(rating);
  }
  questions.prove_moves(proofs, budget);
  auto proof = proofs.begin();
  for (Rating& rating : estimates) {
    if (proof == proofs.end() || proof->move != rating.move) continue;
    rating.evaluation = proof->evaluation;
    // Alpha-beta's line is the longer, and stays unless the proof rests on another reply.
    if (!proof->line.empty() && (rating.line.empty() || rating.line[0] != proof->line[0])) {
      rating.line = proof->line;
    }
    ++proof;
  }
}

// The likeliest of `moves` that are not proven worse than others. None if all of them lose.
Grid::Cells sift_by_proofs(GridQuestions& questions, std::span<const Move> moves, const Proof& root,
                           Budget& budget) {
  const std::size_t first = std::min(moves.size(), shortlist);
  for (const std::span<const Move> batch : {moves.first(first), moves.subspan(first)}) {
    std::vector<Rating> ratings = questions.blank_ratings(batch);
    Budget part(budget, 0.5);
    questions.prove_moves(ratings, part);
    if (const Grid::Cells wins = cells_with(Value::Win, ratings); wins.any()) return wins;
    Grid::Cells kept = cells_with(Value::Draw, ratings);
    if (root.value == Value::Draw && root.move) return kept | Grid::Cells::of(root.move->to());
    kept |= cells_with(Value::Unknown, ratings);
    if (kept.any()) return kept;
  }
  return {};
}

}  // namespace

std::vector<Rating> GridSearch::rate(History history, Budget& budget) const {
  const Grid::Position& position = history.back();
  AlphaBeta search(*grid_);
  search.go_to(position, budget);
  GridJudge judge(*grid_, position, memory_in_play);
  GridQuestions questions(*grid_, judge, position);
  std::vector<Rating> ratings =
      questions.blank_ratings(as_moves(root_moves(search, search.board().empty())));
  questions.find_all(ratings, (judge.is_small() ? small_shares : large_shares).in_analysis, budget);

  if (const Grid::Cells open = cells_with(Value::Unknown, ratings); open.any()) {
    std::erase_if(ratings, [](const Rating& r) { return r.evaluation.value == Value::Unknown; });
    std::vector<Rating> estimates = estimate_moves(search, position, open, budget);
    prove_the_clearest(questions, estimates, budget);
    ratings.insert(ratings.end(), estimates.begin(), estimates.end());
  }
  sort_best_first(ratings);
  return ratings;
}

std::vector<Move> GridSearch::rank(History history, Budget& budget, Random& random) {
  const Grid::Position& position = history.back();
  if (!player_ || budget.is_repeatable()) player_ = std::make_shared<AlphaBeta>(*grid_);
  player_->go_to(position, budget);
  const PatternBoard& board = player_->board();
  if (const Grid::Cells& wins = board.fives(position.to_move); wins.any()) {
    return {Move::place(wins.first())};
  }
  std::vector<RootMove> moves =
      root_moves(*player_, playable_cells(*grid_, board, position.to_move), &random);
  if (moves.size() == 1) return as_moves(moves);

  GridJudge judge(*grid_, position, memory_in_play);
  GridQuestions questions(*grid_, judge, position);
  Proof root;
  {
    Budget part(budget, (judge.is_small() ? small_shares : large_shares).before_a_move);
    const auto near_win = judge.wins_within(5, position.to_move, position, part);
    root = near_win && near_win->wins ? Proof{Value::Win, near_win->move} : questions.prove(part);
  }
  if (root.value == Value::Win && root.move) return {*root.move};
  if (judge.is_small()) {
    const Grid::Cells kept = sift_by_proofs(questions, as_moves(moves), root, budget);
    if (kept.any()) moves = root_moves(*player_, kept, &random);
  }
  if (moves.size() > 1) find_best(*player_, moves, budget);
  if (moves.front().score >= AlphaBeta::won) moves.resize(1);
  return as_moves(moves);
}

std::vector<Rating> GridSearch::measure(History history, int plies, Budget& budget) const {
  const Grid::Position& position = history.back();
  GridJudge judge(*grid_, position, memory_in_play);
  GridQuestions questions(*grid_, judge, position);
  std::vector<Rating> ratings = questions.blank_ratings(legal_moves(*grid_, position).span());
  questions.measure(ratings, plies, budget);
  sort_best_first(ratings);
  return ratings;
}

Proof GridSearch::solve(History history, Budget& budget, std::size_t memory) const {
  GridJudge judge(*grid_, history.back(), memory);
  return GridQuestions(*grid_, judge, history.back()).prove(budget);
}

}  // namespace ttt
