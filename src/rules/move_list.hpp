// A list of moves that lives on the stack.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "tictactoe/game.hpp"

namespace ttt {

constexpr int max_side = 20;  // Gomocup's board.
constexpr int max_cells = max_side * max_side;
constexpr int max_moves = 2 * max_cells;  // Either mark, on any cell.

class MoveList {
 public:
  // Most lists are short, so the room is neither filled in nor copied.
  MoveList() {}  // NOLINT(*-use-equals-default, *-member-init)
  MoveList(const MoveList& other) { *this = other; }
  ~MoveList() = default;

  MoveList& operator=(const MoveList& other) {
    if (this != &other) std::copy(other.begin(), other.end(), moves_.begin());
    size_ = other.size_;
    return *this;
  }

  void clear() { size_ = 0; }
  void add(Move move) { moves_[size_++] = move; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Move operator[](int index) const { return moves_[index]; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
  [[nodiscard]] std::span<const Move> span() const { return {begin(), end()}; }

 private:
  int size_ = 0;
  union {
    std::array<Move, max_moves> moves_;
  };
};

}  // namespace ttt
