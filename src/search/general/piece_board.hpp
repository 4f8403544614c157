// A 3x3 game with pieces, as the general search plays it: by trying moves on the rules themselves.
// See board.hpp for what each function gives.
#pragma once

#include "rules/numerical.hpp"
#include "rules/stacking.hpp"
#include "search/cache.hpp"
#include "search/general/board.hpp"

namespace ttt {

// The same for all turns and reflections of a position.
std::uint64_t least_key(const Numerical::Position& position);
std::uint64_t least_key(const Stacking::Position& position);

// How good it looks for the side to move.
int rough_score(const Numerical::Position& position);
int rough_score(const Stacking::Position& position);

template <Rules R>
class PieceBoard {
 public:
  using Position = typename R::Position;
  using Node = Position;

  struct Key {
    std::uint64_t bits = 0;

    bool operator==(const Key&) const = default;
    [[nodiscard]] std::uint64_t hash() const { return hash_step(hash_step(0, bits), 0); }
  };

  explicit PieceBoard(const R& /*rules*/) {}

  // Only a piece that moves can uncover a line.
  [[nodiscard]] static LastMover last_mover() {
    return R::shape().slides ? LastMover::Either : LastMover::Winner;
  }
  [[nodiscard]] static Node node_of(const Position& position) { return position; }
  [[nodiscard]] static Node after(const Node& node, Move move) { return played(R(), node, move); }
  [[nodiscard]] static Key key(const Node& node) { return {least_key(node)}; }
  [[nodiscard]] static Move winning_move(const Node& node) { return R::winning_move(node); }

  [[nodiscard]] static int plies_left(const Node& node) {
    if constexpr (R::can_repeat) {
      return INT16_MAX;
    } else {
      return std::popcount(node.unused);
    }
  }

  static void add_safe_moves(const Node& node, MoveStack& moves) {
    for (const Move move : legal_moves(R(), node)) {
      const Node next = after(node, move);
      const bool is_safe =
          next.outcome ? next.outcome == Outcome::Draw : winning_move(next) == Move();
      if (is_safe) moves.push_back({move, -rough_score(next)});
    }
  }

  [[nodiscard]] static bool is_stuck(const Node& node) {
    const MoveList moves = legal_moves(R(), node);
    return std::all_of(moves.begin(), moves.end(), [&node](Move move) {
      return after(node, move).outcome == win_for(other(node.to_move));
    });
  }

  [[nodiscard]] static std::optional<bool> foregone(const Node& /*node*/, bool /*attacks*/) {
    return std::nullopt;
  }
  [[nodiscard]] static Move forcing_win(const Node& /*node*/, int /*effort*/, Budget& /*budget*/) {
    return {};
  }
  [[nodiscard]] static bool is_quiet(const Node& /*node*/) { return true; }
  [[nodiscard]] static int score(const Node& node) { return rough_score(node); }
};

}  // namespace ttt
