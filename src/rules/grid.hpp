// K in a row on a grid: classic, gomoku and every R,C,K board without options.
#pragma once

#include <vector>

#include "rules/bits.hpp"
#include "rules/rules.hpp"

namespace ttt {

class Grid {
 public:
  using Cells = Bits<(max_cells + 63) / 64>;  // Bit n is cell n, counted by rows.

  struct Position {
    BySide<Cells> marks;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;
  };

  // K cells in a row. A longer line is several windows that overlap.
  struct Window {
    Cells cells;
    int first = 0;
    int step = 0;
  };

  static constexpr bool can_repeat = false;

  Grid(int rows, int columns, int length);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] const std::vector<Window>& windows() const { return windows_; }
  [[nodiscard]] const std::vector<int>& windows_through(int cell) const { return through_[cell]; }

  [[nodiscard]] static Position start(Mark first) { return {{}, first, std::nullopt}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);

  [[nodiscard]] Cells empty_cells(const Position& position) const {
    return all_ - position.marks[Mark::X] - position.marks[Mark::O];
  }

  void list_moves(const Position& position, MoveList& moves) const {
    for (int word = 0; word < words_; ++word) {
      const Bits<1> empty{{empty_in(position, word)}};
      empty.for_each([&](int bit) { moves.add(Move::place((word * 64) + bit)); });
    }
  }

  void advance(Position& position, Move move) const {
    const Mark mover = position.to_move;
    position.marks[mover].add(move.to());
    position.to_move = other(mover);
    if (has_line_through(position.marks[mover], move.to())) {
      position.outcome = win_for(mover);
    } else if (is_full(position)) {
      position.outcome = Outcome::Draw;
    }
  }

  [[nodiscard]] int key_count() const { return ternary_count(shape_.cells()); }
  [[nodiscard]] int key(const Position& position) const;
  [[nodiscard]] int appeal(Move move) const { return static_cast<int>(through_[move.to()].size()); }

  [[nodiscard]] std::vector<Line> lines(const Position& position, Mark side) const;
  [[nodiscard]] std::string refusal(const Position& position, Move move) const;
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] Position read(const BoardText& board) const;
  static void write(const Position& /*position*/, BoardText& /*board*/) {}
  void decorate(const Position& position, View& view) const;

 private:
  // Play looks only at the words that the board uses, so small boards pay nothing for large ones.
  [[nodiscard]] std::uint64_t empty_in(const Position& position, int word) const {
    return all_.words[word] &
           ~(position.marks[Mark::X].words[word] | position.marks[Mark::O].words[word]);
  }

  [[nodiscard]] bool is_full(const Position& position) const {
    for (int word = 0; word < words_; ++word) {
      if (empty_in(position, word) != 0) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_line_through(const Cells& marks, int cell) const {
    bool found = false;
    const int first = cell * most_through_;
    for (int i = first; i < first + most_through_; ++i) {
      const Cells& cells = windows_[to_test_[i]].cells;
      std::uint64_t missing = cells.words[0] & ~marks.words[0];
      for (int word = 1; word < words_; ++word) missing |= cells.words[word] & ~marks.words[word];
      found |= missing == 0;
    }
    return found;
  }

  void add_window(int row, int column, int down, int right);

  Shape shape_;
  int length_;
  int words_;
  Cells all_;
  std::vector<Window> windows_;
  std::vector<std::vector<int>> through_;

  // The windows through each cell again, padded to one length, so that the processor can predict
  // the end of the loop over them. Padding with window 0 is harmless: a line there is a line.
  int most_through_ = 0;
  std::vector<int> to_test_;
};

}  // namespace ttt
