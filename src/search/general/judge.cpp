#include "search/general/judge.hpp"

#include "search/general/and_or.hpp"
#include "search/general/line_board.hpp"
#include "search/general/lookahead.hpp"
#include "search/general/piece_board.hpp"
#include "search/general/proof_numbers.hpp"
#include "search/grid/deepening.hpp"

namespace ttt {
namespace {

template <SearchBoard Board>
class BoardJudge : public GameJudge<typename Board::Position> {
 public:
  using Position = typename Board::Position;

  BoardJudge(const Board& board, std::size_t memory)
      : board_(board), memory_(memory), proofs_(board, memory) {}

  std::optional<Answer> wins(Mark side, const Position& position, Budget& budget) override {
    return wins_within(INT16_MAX, side, position, budget);
  }

  std::optional<Answer> wins_within(int plies, Mark side, const Position& position,
                                    Budget& budget) override {
    return proofs_.wins_within(plies, side == position.to_move, board_.node_of(position), budget);
  }

  std::vector<Move> safe_moves(const Position& position) override {
    MoveStack stack;
    const RankedMoves ranked(stack, board_, board_.node_of(position));
    std::vector<Move> moves(ranked.size());
    for (int i = 0; i < ranked.size(); ++i) moves[i] = ranked[i];
    return moves;
  }

  std::vector<Move> sorted(const Position& position, const std::vector<Move>& moves,
                           Budget& budget) override {
    return moves_of(look_ahead(position, moves, false, budget));
  }

  std::vector<Rating> estimates(const Position& position, const std::vector<Move>& moves,
                                Budget& budget) override {
    return look_ahead(position, moves, true, budget);
  }

 protected:
  [[nodiscard]] const Board& board() const { return board_; }

 private:
  std::vector<Rating> look_ahead(const Position& position, const std::vector<Move>& moves,
                                 bool scores_all, Budget& budget) {
    const typename Board::Node root = board_.node_of(position);
    std::vector<ScoredMove> scored(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) scored[i].move = moves[i];
    Lookahead lookahead(board_, memory_ / 4, budget);
    lookahead.deepen(root, scored, scores_all);
    std::vector<Rating> ratings;
    for (const auto [move, score] : scored) {
      ratings.push_back({move, estimated(expected_score(score * net::score_scale / 100))});
      if (scores_all) ratings.back().line = lookahead.line_from(board_.after(root, move));
    }
    return ratings;
  }

  const Board& board_;
  std::size_t memory_;
  AndOrSearch<Board> proofs_;
};

using SmallBoard = LineBoard<Bits<1>>;
using WideBoard = LineBoard<CellSet>;

// Where threats decide, a win is found far sooner best first, unless the board is so wide that each
// quiet move has hundreds of replies. Only the full search can rule a win out.
class ThreatJudge final : public BoardJudge<SmallBoard> {
 public:
  ThreatJudge(const SmallBoard& board, std::size_t memory)
      : BoardJudge(board, memory / 2), best_first_(board, memory / 2) {}

  std::optional<Answer> wins(Mark side, const LineGame::Position& position,
                             Budget& budget) override {
    const auto node = board().node_of(position);
    if (node.empties > most_for_the_full_search && board().winning_move(node) == Move()) {
      Budget part(budget, 0.9);
      const std::optional<Move> move = best_first_.find_win(side == position.to_move, node, part);
      if (move) return Answer{true, *move};
    }
    return BoardJudge::wins(side, position, budget);
  }

 private:
  static constexpr int most_for_the_full_search = 25;  // Empty cells.

  ProofNumberSearch best_first_;
};

bool is_exact_gomoku(const Recipe& recipe) {
  Recipe exact = recipe.without_options();
  exact.exact = true;
  return recipe == exact && recipe.length == 5 && recipe.shape().cells() > 64;
}

// Exactly five in a row is so like gomoku that its network gives the estimates. The proofs stay the
// general ones.
class ExactJudge final : public BoardJudge<WideBoard> {
 public:
  ExactJudge(const WideBoard& board, std::size_t memory)
      : BoardJudge(board, memory), grid_(board.recipe().rows, board.recipe().columns, 5) {}

  std::vector<Move> sorted(const Position& position, const std::vector<Move>& moves,
                           Budget& budget) override {
    AlphaBeta search(grid_, GridNetwork::learnt(), {}, Overline::DoesNotCount);
    search.go_to({position.marks, position.to_move, {}}, budget);
    const CellSet cells = cells_of(moves);
    const CellSet likely = cells & search.board().candidates(position.to_move);
    std::vector<RootMove> root = root_moves(search, likely.any() ? likely : cells);
    if (root.size() > 1) find_best(search, root, budget);
    return as_moves(root);
  }

  std::vector<Rating> estimates(const Position& position, const std::vector<Move>& moves,
                                Budget& budget) override {
    AlphaBeta search(grid_, GridNetwork::learnt(), {}, Overline::DoesNotCount);
    return estimate_moves(search, {position.marks, position.to_move, {}}, cells_of(moves), budget);
  }

 private:
  static CellSet cells_of(const std::vector<Move>& moves) {
    CellSet cells;
    for (const Move move : moves) cells.add(move.to());
    return cells;
  }

  Grid grid_;
};

template <class Board, class Judge = BoardJudge<Board>, Rules R>
MakeJudge<R> judges_on(const R& rules) {
  return [board = std::make_shared<const Board>(rules)](std::size_t memory) {
    return std::make_unique<Judge>(*board, memory);
  };
}

}  // namespace

bool proves_best_first(const LineGame& rules) {
  return rules.shape().cells() <= 64 && threats_decide(rules.recipe());
}

MakeJudge<LineGame> judges_for(const LineGame& rules) {
  if (is_exact_gomoku(rules.recipe())) return judges_on<WideBoard, ExactJudge>(rules);
  if (proves_best_first(rules)) return judges_on<SmallBoard, ThreatJudge>(rules);
  return rules.shape().cells() > 64 ? judges_on<WideBoard>(rules) : judges_on<SmallBoard>(rules);
}

MakeJudge<Numerical> judges_for(const Numerical& rules) {
  return judges_on<PieceBoard<Numerical>>(rules);
}
MakeJudge<Stacking> judges_for(const Stacking& rules) {
  return judges_on<PieceBoard<Stacking>>(rules);
}

}  // namespace ttt
