// Wins by threats alone, where each side wants a line of its own.
//
// Each threat leaves the opponent one move, the block, and two at once leave none. So a chain that
// ends in two is a proof. To find none proves nothing.
#pragma once

#include "search/general/line_board.hpp"

namespace ttt {

template <class Cells>
class ThreatChains {
 public:
  using Node = typename LineBoard<Cells>::Node;

  explicit ThreatChains(const LineBoard<Cells>& board) : board_(board) {}

  // Whether the mover, who cannot win at once, has a chain with up to `effort` fresh starts.
  bool find(const Node& node, int effort, Budget& budget) {
    const Cells cells = threatening_cells(node, board_.lines());
    for (int starts = 1; starts <= effort && cells.any(); ++starts) {
      if (extend(node, {}, cells, starts, budget)) return true;
    }
    return false;
  }

  // Whether the chain that was found last wins here too. After most replies it does.
  bool still_wins(Node node, Budget& budget) const {
    for (auto move = backwards_.rbegin(); move != backwards_.rend() && budget.spend(); ++move) {
      if (!node.open.has(move->to())) return false;
      node = board_.after(node, *move);
      const Cells wins = board_.dangers(node);
      if (!wins.any() || board_.winning_move(node) != Move()) return false;
      if (!wins.is_single()) return true;
      node = board_.after(node, Move::place(wins.first()));
    }
    return false;
  }

  // Of the chain that was found last.
  [[nodiscard]] Move first_move() const { return backwards_.back(); }

 private:
  // The open cells with which the mover would leave one of `lines` a mark short.
  template <class Lines>
  static Cells threatening_cells(const Node& node, const Lines& lines) {
    Cells cells;
    for (const auto& line : lines) {
      const Cells missing = line.cells - node.marks[0];
      if (node.open.contains(missing) && missing.without_first().is_single()) cells |= missing;
    }
    return cells;
  }

  // The `related` threats build on the last one, and each of the `others` is a fresh start. What
  // has been tried is not handed on, or a chain would be tried in every order.
  bool extend(const Node& node, Cells related, Cells others, int starts, Budget& budget) {
    const auto wins_by = [&](int cell, const Cells& still_related, int starts_left) {
      if (!budget.spend()) return false;
      const Node threat = board_.after(node, Move::place(cell));
      const Cells wins = board_.dangers(threat);
      if (!wins.any()) return false;
      if (wins.is_single()) {
        const Node next = board_.after(threat, Move::place(wins.first()));
        const Cells follow = threatening_cells(next, board_.lines_through(cell)) | still_related;
        if (!extend(next, follow, related | others, starts_left, budget)) return false;
      } else {
        backwards_.clear();
      }
      backwards_.push_back(Move::place(cell));
      return true;
    };

    if (const Cells dangers = board_.dangers(node); dangers.any()) {
      return dangers.is_single() && wins_by(dangers.first(), related, starts);
    }
    related &= node.open;
    others = (others & node.open) - related;
    while (related.any()) {
      if (wins_by(related.take_first(), {}, starts)) return true;
    }
    while (starts > 0 && others.any()) {
      if (wins_by(others.take_first(), {}, starts - 1)) return true;
    }
    return false;
  }

  const LineBoard<Cells>& board_;
  std::vector<Move> backwards_;
};

}  // namespace ttt
