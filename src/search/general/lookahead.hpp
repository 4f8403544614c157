// Estimates by depth-limited alpha-beta, for any board. It prunes, so it proves nothing.
#pragma once

#include "search/cache.hpp"
#include "search/general/board.hpp"

namespace ttt {

struct ScoredMove {
  Move move;
  int score = 0;
};

inline void sort_by_score(std::vector<ScoredMove>& moves) {
  std::stable_sort(moves.begin(), moves.end(),
                   [](ScoredMove a, ScoredMove b) { return a.score > b.score; });
}

template <SearchBoard Board>
class Lookahead {
 public:
  using Node = typename Board::Node;

  static constexpr int won = 10'000;  // And one more for each ply of depth that is left.

  Lookahead(const Board& board, std::size_t memory, Budget& budget)
      : board_(board), cache_(memory), budget_(budget) {}

  // Sorts `moves`, none of which wins or loses at once. Unless `scores_all`, only the best score is
  // exact.
  void deepen(const Node& root, std::vector<ScoredMove>& moves, bool scores_all) {
    for (int depth = 0; depth < std::min(board_.plies_left(root), highest); ++depth) {
      int best = -infinite;
      for (ScoredMove& each : moves) {
        const Node child = board_.after(root, each.move);
        const int alpha = scores_all || depth == 0 ? -infinite : best;
        const int score = try_move(child, depth, alpha, infinite, 0, alpha > -infinite);
        // The first pass always finishes, so that every move has a score.
        if (budget_.ran_out() && depth > 0) break;
        each.score = score > alpha ? score : std::min(score, each.score);
        best = std::max(best, score);
        if (!scores_all && score > alpha) std::rotate(moves.data(), &each, &each + 1);
      }
      if (budget_.ran_out() && depth > 0 && !scores_all) return;
      sort_by_score(moves);
      if (!budget_.remains() || (!scores_all && std::abs(best) >= won)) return;
    }
  }

  // How play is expected to go on from `node`.
  std::vector<Move> line_from(Node node) {
    std::vector<Move> line;
    while (line.size() < longest_line && board_.plies_left(node) > 0 &&
           board_.winning_move(node) == Move()) {
      const Entry* known = cache_.find(board_.key(node));
      const RankedMoves moves(stack_, board_, node, known != nullptr ? known->move : Move());
      if (moves.size() == 0 || (known == nullptr && !line.empty())) break;
      line.push_back(moves[0]);
      node = board_.after(node, moves[0]);
    }
    return line;
  }

 private:
  static constexpr int infinite = 2 * won;
  // In plies. Forced moves cost no depth, and could go on for ever.
  static constexpr int highest = 60;
  static constexpr int widest = 14;  // More moves are tried only while all lose.
  static constexpr std::size_t longest_line = 4;

  struct Entry {
    std::int16_t lower = -infinite;
    std::int16_t upper = infinite;
    std::int16_t depth = 0;
    Move move{};
  };

  // A `late` move is expected to be no better than alpha, which a null window shows sooner.
  int try_move(const Node& child, int depth, int alpha, int beta, int height, bool late,
               int reduction = 0) {
    if (late) {
      const int score = -search(child, depth - reduction, -alpha - 1, -alpha, height + 1);
      if (score <= alpha || (score >= beta && reduction == 0)) return score;
    }
    return -search(child, depth, -beta, -alpha, height + 1);
  }

  // The mover's score: exact between alpha and beta, and a bound outside.
  int search(const Node& node, int depth, int alpha, int beta, int height) {
    const bool may_go_on = budget_.spend() && height < highest;
    if (board_.plies_left(node) == 0) return 0;
    if (board_.winning_move(node) != Move()) return won + depth + 2;
    if (!may_go_on) return board_.score(node);
    if (depth <= 0 && board_.is_quiet(node)) {
      const int score = board_.score(node);
      return score < beta && board_.forcing_win(node, 1, budget_) != Move() ? won : score;
    }

    const typename Board::Key key = board_.key(node);
    const Entry* found = cache_.find(key);
    const Entry known = found != nullptr ? *found : Entry();
    if (known.depth >= depth && known.lower >= beta) return known.lower;
    if (known.depth >= depth && known.upper <= alpha) return known.upper;
    if (found == nullptr && board_.forcing_win(node, 1, budget_) != Move()) return won + depth;

    const ScoredMove best = search_moves(node, known.move, depth, alpha, beta, height);
    if (budget_.ran_out()) return best.score;
    cache_.store(key,
                 {static_cast<std::int16_t>(best.score > alpha ? best.score : -infinite),
                  static_cast<std::int16_t>(best.score < beta ? best.score : infinite),
                  static_cast<std::int16_t>(depth), best.score > alpha ? best.move : known.move},
                 depth + 1);
    return best.score;
  }

  ScoredMove search_moves(const Node& node, Move first, int depth, int alpha, int beta,
                          int height) {
    const RankedMoves moves(stack_, board_, node, first);
    const int left = moves.size() == 1 ? depth : std::max(depth - 1, 0);
    ScoredMove best{{}, -won - depth - 1};
    for (int i = 0; i < moves.size() && best.score < beta && (i < widest || best.score <= -won);
         ++i) {
      const int reduction = i >= 3 && left >= 3 ? 2 : 0;
      const int score = try_move(board_.after(node, moves[i]), left, std::max(alpha, best.score),
                                 beta, height, i > 0, reduction);
      if (i == 0 || score > best.score) best = {moves[i], score};
      if (budget_.ran_out()) break;
    }
    return best;
  }

  const Board& board_;
  Cache<typename Board::Key, Entry> cache_;
  Budget& budget_;
  MoveStack stack_;
};

}  // namespace ttt
