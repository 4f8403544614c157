// A grid position that keeps up the line patterns of every cell as marks come and go.
#pragma once

#include <vector>

#include "rules/grid.hpp"
#include "search/grid/pattern.hpp"

namespace ttt {

// What a mark did to one line of one cell.
struct PatternChange {
  std::int16_t cell = 0;
  std::int16_t direction = 0;
  BySide<Pattern> before;
  BySide<Pattern> after;
};

// A line of more than K marks.
enum class Overline : std::uint8_t { Wins, DoesNotCount };

class PatternBoard {
 public:
  using Cells = Grid::Cells;

  static constexpr int directions = 4;
  using Patterns = std::array<BySide<Pattern>, directions>;

  explicit PatternBoard(const Grid& grid, Overline overline = Overline::Wins);

  void go_to(const BySide<Cells>& marks);
  void add(Mark side, int cell);
  void undo();

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] const BySide<Cells>& marks() const { return marks_; }
  [[nodiscard]] const Cells& empty() const { return empty_; }
  [[nodiscard]] int empty_count() const { return shape_.cells() - count_; }
  [[nodiscard]] std::uint64_t hash() const { return steps_[count_].hash; }
  [[nodiscard]] const Patterns& patterns(int cell) const { return patterns_[cell]; }

  // What the last mark changed.
  [[nodiscard]] std::span<const PatternChange> changes() const {
    return {log_.data() + steps_[count_ - 1].log_size, log_.data() + steps_[count_].log_size};
  }

  // The cells with which `side` would win, threaten to, and threaten to in two places. While there
  // is a five to be made, the other two sets may lack cells.
  [[nodiscard]] const Cells& fives(Mark side) const { return steps_[count_].fives[side]; }
  [[nodiscard]] const Cells& fours(Mark side) const { return steps_[count_].fours[side]; }
  [[nodiscard]] const Cells& forks(Mark side) const { return steps_[count_].forks[side]; }

  // The cells that leave `attacker`, who has a fork to make, without any.
  [[nodiscard]] Cells fork_stoppers(Mark attacker) const;

  // The moves worth a look when neither side has a five to make. Against a fork they are those that
  // stop it or put it off by a four; all others lose. Else they are the cells near a mark.
  [[nodiscard]] Cells candidates(Mark side) const;

 private:
  // Where a cell lies in one of its lines.
  struct Place {
    std::uint8_t line = 0;
    std::uint8_t index = 0;
    std::uint8_t first = 0;  // The indexes of the cells whose patterns it can change.
    std::uint8_t last = 0;
  };

  // One mark, and what holds once it is made.
  struct Step {
    Mark side = Mark::X;
    int cell = 0;
    int log_size = 0;
    std::uint64_t hash = 0;
    Cells near;
    BySide<Cells> fives;
    BySide<Cells> fours;
    BySide<Cells> forks;
  };

  void lay_lines();
  [[nodiscard]] Stretch stretch(Mark side, int line, int index) const;
  [[nodiscard]] BySide<Pattern> look_up(int line, int index) const;
  void flip(Mark side, int cell);
  template <int Length>
  PatternChange* update_line(int cell, int direction, PatternChange* next);
  void note_threats(int cell, Step& step) const;

  Shape shape_;
  int length_;
  bool is_exact_;
  const BySide<Pattern>* table_;  // None for lines so long that a table would be too large.
  std::array<int, directions> strides_;
  std::vector<std::array<Place, directions>> places_;
  std::vector<Cells> around_;

  // Each line's marks as bits, with a margin of K - 1 on both ends that is set for both sides.
  std::vector<BySide<std::uint64_t>> lines_;
  std::vector<Patterns> patterns_;
  BySide<Cells> marks_;
  Cells empty_;

  int count_ = 0;
  std::vector<Step> steps_;  // The first stands for the empty board.
  std::vector<PatternChange> log_;
};

}  // namespace ttt
