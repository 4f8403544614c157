// A list of moves that lives on the stack.
#pragma once

#include <array>
#include <span>

#include "tictactoe/game.hpp"

namespace ttt {

constexpr int max_side = 20;  // Gomocup's board.
constexpr int max_cells = max_side * max_side;

class MoveList {
 public:
  void clear() { size_ = 0; }
  void add(Move move) { moves_[size_++] = move; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Move operator[](int index) const { return moves_[index]; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
  [[nodiscard]] std::span<const Move> span() const { return {begin(), end()}; }

 private:
  int size_ = 0;
  std::array<Move, max_cells> moves_;
};

}  // namespace ttt
