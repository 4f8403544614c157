#include "search/grid/pattern_board.hpp"

#include <cstdlib>
#include <utility>

#include "tictactoe/player.hpp"

namespace ttt {
namespace {

// Rows down and columns to the right.
constexpr std::array<std::array<int, 2>, PatternBoard::directions> headings = {
    {{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

// A little more than the 2^9 sets of a stretch, or the busy entries would share few cache sets.
constexpr int table_stride = 512 + 32;

// Both sides' patterns for every stretch, by X's set and then O's.
std::vector<BySide<Pattern>> make_pattern_table(int length) {
  const unsigned sets = 1U << ((2 * length) - 1);
  const unsigned middle = 1U << (length - 1);
  std::vector<BySide<Pattern>> table(sets * table_stride);
  for (unsigned x = 0; x < sets; ++x) {
    for (unsigned o = 0; o < sets; ++o) {
      if (((x | o) & middle) != 0) continue;
      const Pattern made = classify({x, o}, length);
      table[(x * table_stride) + o][Mark::X] = made;
      table[(o * table_stride) + x][Mark::O] = made;
    }
  }
  return table;
}

const BySide<Pattern>* pattern_table(int length) {
  if (length == 4) {
    static const auto table = make_pattern_table(4);
    return table.data();
  }
  if (length == 5) {
    static const auto table = make_pattern_table(5);
    return table.data();
  }
  return nullptr;
}

bool is_on(Shape shape, int row, int column) {
  return row >= 0 && row < shape.rows && column >= 0 && column < shape.columns;
}

// The cells up to two steps away, and three along a line.
Grid::Cells cells_around(Shape shape, int cell) {
  Grid::Cells cells;
  for (int down = -3; down <= 3; ++down) {
    for (int right = -3; right <= 3; ++right) {
      const bool in_line = down == 0 || right == 0 || std::abs(down) == std::abs(right);
      const bool close = in_line || std::max(std::abs(down), std::abs(right)) == 2;
      if (close && is_on(shape, (cell / shape.columns) + down, (cell % shape.columns) + right)) {
        cells.add(cell + (down * shape.columns) + right);
      }
    }
  }
  return cells;
}

bool is_threat(BySide<Pattern> patterns) {
  static_assert(std::has_single_bit(pattern::four) && pattern::count <= 2 * pattern::four);
  return ((patterns[Mark::X] | patterns[Mark::O]) & pattern::four) != 0;
}

void set_member(Grid::Cells& cells, int cell, bool member) {
  cells.remove(cell);
  if (member) cells.add(cell);
}

}  // namespace

PatternBoard::PatternBoard(const Grid& grid, Overline overline)
    : shape_(grid.shape()),
      length_(grid.length()),
      is_exact_(overline == Overline::DoesNotCount),
      table_(pattern_table(length_)),
      strides_{1, shape_.columns, shape_.columns + 1, shape_.columns - 1},
      places_(shape_.cells()),
      patterns_(shape_.cells()),
      empty_(grid.empty_cells({})),
      steps_(shape_.cells() + 1),
      log_(shape_.cells() * directions * 2 * (length_ + 1)) {
  lay_lines();
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    around_.push_back(cells_around(shape_, cell));
    for (int direction = 0; direction < directions; ++direction) {
      const Place place = places_[cell][direction];
      patterns_[cell][direction] = look_up(place.line, place.index);
    }
  }
}

void PatternBoard::lay_lines() {
  const int reach = is_exact_ ? length_ : length_ - 1;
  for (int direction = 0; direction < directions; ++direction) {
    const auto [down, right] = headings[direction];
    for (int start = 0; start < shape_.cells(); ++start) {
      const int row = start / shape_.columns;
      const int column = start % shape_.columns;
      if (is_on(shape_, row - down, column - right)) continue;
      int size = 1;
      while (is_on(shape_, row + (size * down), column + (size * right))) ++size;
      for (int index = 0; index < size; ++index) {
        Place& place = places_[start + (index * strides_[direction])][direction];
        place.line = lines_.size();
        place.index = index;
        place.first = std::max(index - reach, 0);
        place.last = std::min(index + reach, size - 1);
      }
      const std::uint64_t margins = ~(((std::uint64_t{1} << size) - 1) << (length_ - 1));
      lines_.push_back({{margins, margins}});
    }
  }
}

inline Stretch PatternBoard::stretch(Mark side, int line, int index) const {
  const std::uint64_t all = (std::uint64_t{1} << ((2 * length_) - 1)) - 1;
  const std::uint64_t marks = is_exact_ ? lines_[line][side] & ~lines_[line][other(side)] : 0;
  return {(lines_[line][side] >> index) & all, (lines_[line][other(side)] >> index) & all,
          ((marks << 1U) | (marks >> length_)) >> index};
}

inline BySide<Pattern> PatternBoard::look_up(int line, int index) const {
  const auto [x, o, unused] = stretch(Mark::X, line, index);
  BySide<Pattern> patterns =
      table_ != nullptr ? table_[(x * table_stride) + o]
                        : BySide<Pattern>{{classify({x, o}, length_), classify({o, x}, length_)}};
  // The network knows no overlines, so only the patterns that force a reply are put right.
  for (const Mark side : both_marks) {
    if (is_exact_ && patterns[side] >= pattern::four) {
      patterns[side] = classify(stretch(side, line, index), length_);
    }
  }
  return patterns;
}

void PatternBoard::go_to(const BySide<Cells>& marks) {
  const Cells shared = (marks_[Mark::X] & marks[Mark::X]) | (marks_[Mark::O] & marks[Mark::O]);
  while (!shared.contains(marks_[Mark::X] | marks_[Mark::O])) undo();
  // The marks that both positions share go in first, as they are likely to stay next time too.
  for (const Cells& part : {shared, empty_}) {
    for (const Mark side : both_marks) {
      (marks[side] & part & empty_).for_each([&](int cell) { add(side, cell); });
    }
  }
}

inline void PatternBoard::flip(Mark side, int cell) {
  for (const Place place : places_[cell]) {
    lines_[place.line][side] ^= std::uint64_t{1} << (place.index + length_ - 1);
  }
}

// Brings the patterns near `cell` on one of its lines up to date, and logs the changes from `next`
// on. Returns the log's new end. `Length` is K where that pays to be known in advance, and else 0.
template <int Length>
PatternChange* PatternBoard::update_line(int cell, int direction, PatternChange* next) {
  const Place place = places_[cell][direction];
  const int stride = strides_[direction];
  const BySide<Pattern>* const table = table_;
  Patterns* const patterns = patterns_.data();
  auto [x, o] = lines_[place.line].values;
  x >>= place.first;
  o >>= place.first;
  cell += (place.first - place.index) * stride;
  for (int index = place.first; index <= place.last; ++index, cell += stride, x >>= 1U, o >>= 1U) {
    const BySide<Pattern> after =
        Length == 5 ? table[((x % 512) * table_stride) + (o % 512)] : look_up(place.line, index);
    const BySide<Pattern> before = std::exchange(patterns[cell][direction], after);
    // Always write, and advance only on a change: a branch here would be mispredicted too often.
    *next = {static_cast<std::int16_t>(cell), static_cast<std::int16_t>(direction), before, after};
    next += before == after ? 0 : 1;
  }
  return next;
}

void PatternBoard::add(Mark side, int cell) {
  flip(side, cell);
  marks_[side].add(cell);
  empty_.remove(cell);
  Step& step = steps_[count_ + 1] = steps_[count_];
  ++count_;
  PatternChange* next = log_.data() + step.log_size;
  for (int direction = 0; direction < directions; ++direction) {
    next = length_ == 5 && !is_exact_ ? update_line<5>(cell, direction, next)
                                      : update_line<0>(cell, direction, next);
  }
  step.side = side;
  step.cell = cell;
  step.log_size = static_cast<int>(next - log_.data());
  step.hash ^= Random(cell, static_cast<std::uint64_t>(side)).next();  // Zobrist hashing.
  step.near |= around_[cell];
  for (const PatternChange& change : changes()) {
    if (is_threat(change.before) || is_threat(change.after)) note_threats(change.cell, step);
  }
}

void PatternBoard::undo() {
  for (const PatternChange& change : changes()) {
    patterns_[change.cell][change.direction] = change.before;
  }
  const Step& step = steps_[count_--];
  flip(step.side, step.cell);
  marks_[step.side].remove(step.cell);
  empty_.add(step.cell);
}

inline void PatternBoard::note_threats(int cell, Step& step) const {
  for (const Mark side : both_marks) {
    // Two lines meet only in this cell, so their fours are completed in different places.
    int ways_to_win = 0;
    Pattern strongest = pattern::dead;
    for (const BySide<Pattern> line : patterns_[cell]) {
      ways_to_win += line[side] >= pattern::four ? 1 : 0;
      strongest = std::max(strongest, line[side]);
    }
    set_member(step.fives[side], cell, strongest == pattern::five);
    set_member(step.fours[side], cell, ways_to_win > 0);
    set_member(step.forks[side], cell, ways_to_win > 1 || strongest >= pattern::open_four);
  }
}

// A fork is stopped in its own cell, or in one of its winning cells if it has only two.
PatternBoard::Cells PatternBoard::fork_stoppers(Mark attacker) const {
  Cells stoppers = empty_;
  forks(attacker).for_each([&](int fork) {
    Cells cells;
    int count = 0;
    for (int direction = 0; direction < directions; ++direction) {
      if (patterns_[fork][direction][attacker] < pattern::four) continue;
      const Place place = places_[fork][direction];
      const Bits<1> wins{{completions(stretch(attacker, place.line, place.index), length_)}};
      wins.for_each([&](int bit) {
        cells.add(fork + ((bit - length_ + 1) * strides_[direction]));
        ++count;
      });
    }
    if (count > 2) cells = {};
    cells.add(fork);
    stoppers &= cells;
  });
  return stoppers;
}

PatternBoard::Cells PatternBoard::candidates(Mark side) const {
  if (forks(other(side)).any()) return fork_stoppers(other(side)) | fours(side);
  if (count_ == 0) return Cells::of((shape_.rows / 2 * shape_.columns) + (shape_.columns / 2));
  const Cells near = steps_[count_].near & empty_;
  return near.any() ? near : empty_;
}

}  // namespace ttt
