// What the general search asks of a game. A board answers from the rules, in a form that is quick.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "search/budget.hpp"

namespace ttt {

struct RankedMove {
  Move move;
  int rank = 0;  // The higher, the sooner it is tried.
};

// The move lists of a whole line of play, one after another, since the deepest would not fit on the
// stack.
using MoveStack = std::vector<RankedMove>;

// The top of the stack, best first, for as long as it lives.
class RankedMoves {
 public:
  template <class Board>
  RankedMoves(MoveStack& stack, const Board& board, const typename Board::Node& node,
              Move first = {})
      : stack_(stack), begin_(stack.size()) {
    board.add_safe_moves(node, stack);
    size_ = static_cast<int>(stack.size() - begin_);
    sort(first);
  }

  RankedMoves(const RankedMoves&) = delete;
  RankedMoves& operator=(const RankedMoves&) = delete;
  ~RankedMoves() { stack_.resize(begin_); }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Move operator[](int index) const { return stack_[begin_ + index].move; }

 private:
  void sort(Move first);

  MoveStack& stack_;
  std::size_t begin_;
  int size_ = 0;
};

// Who makes the last move of a game that is won.
enum class LastMover : std::uint8_t { Winner, Loser, Either };

template <class B>
concept SearchBoard = requires(const B board, const typename B::Position position,
                               const typename B::Node node, MoveStack& stack, Budget& budget) {
  { board.last_mover() } -> std::same_as<LastMover>;
  { board.node_of(position) } -> std::same_as<typename B::Node>;
  // The move must not win or lose at once.
  { board.after(node, Move()) } -> std::same_as<typename B::Node>;
  // Nodes with one key have one value for the side to move.
  { board.key(node) } -> std::same_as<typename B::Key>;
  // The game cannot last longer. At 0 it is drawn.
  { board.plies_left(node) } -> std::same_as<int>;
  // One that wins at once, or none. The functions below take a node that has none.
  { board.winning_move(node) } -> std::same_as<Move>;
  // All that neither lose at once, nor let the opponent win at once.
  board.add_safe_moves(node, stack);
  // Whether every move loses at once.
  { board.is_stuck(node) } -> std::same_as<bool>;
  // Whether the mover, or else the opponent, wins in the end, if that is plain without a search.
  // It never says that the mover wins.
  { board.foregone(node, true) } -> std::same_as<std::optional<bool>>;
  // The start of a sure win by threats, or none. More effort finds more.
  { board.forcing_win(node, 1, budget) } -> std::same_as<Move>;
  // These two only guide estimates. The score is the mover's, in hundredths of the log odds.
  { board.is_quiet(node) } -> std::same_as<bool>;
  { board.score(node) } -> std::same_as<int>;
};

}  // namespace ttt
