#include "search/general/line_board.hpp"

namespace ttt {
namespace {

template <class Cells>
Cells narrowed(const CellSet& wide) {
  Cells cells;
  std::copy_n(wide.words.begin(), cells.words.size(), cells.words.begin());
  return cells;
}

// What a line is worth to a side that has so many marks in it, and the other side none.
constexpr int line_worth(int marks, int size) {
  constexpr std::array by_missing = {24, 24, 12, 3};
  if (marks == 0) return 0;
  return size - marks < 4 ? by_missing[size - marks] : 1 + (marks / 4);
}

}  // namespace

template <class Cells>
LineBoard<Cells>::LineBoard(const LineGame& rules)
    : rules_(rules),
      recipe_(rules.recipe()),
      is_shared_(rules.shape().pieces != Pieces::Own),
      choices_(recipe_.wild ? 2 : 1),
      cells_(rules.cells().count()),
      through_(rules.shape().cells()),
      above_(rules.shape().cells()),
      all_above_(rules.shape().cells()) {
  for (const BoardLine& line : rules.all_lines()) {
    lines_.push_back(
        {narrowed<Cells>(line.cells), narrowed<Cells>(line.beyond), line.cells.count()});
    for (const int cell : line.path) through_[cell].push_back(lines_.back());
  }
  rules.cells().for_each([&](int cell) {
    const std::optional<int> upper = rules.above(cell);
    if (upper) above_[cell].add(*upper);
    if (upper) all_above_[cell] = all_above_[*upper] | above_[cell];
    if (all_above_[cell].count() % 2 == 0) even_from_top_.add(cell);
  });
  if (cells_ <= 64) symmetries_ = find_symmetries(rules);
  // Later in a game mirror images seldom meet, and cost more to look for.
  if (!symmetries_.empty()) most_marks_to_mirror_ = std::min<int>(12, 800 / symmetries_.size());
}

template <class Cells>
auto LineBoard<Cells>::node_of(const Position& position) const -> Node {
  Node node{.open = narrowed<Cells>(rules_.open_cells(position)), .empties = cells_};
  const Mark own = rules_.marks_of(position.to_move).front();
  for (const Mark mark : both_marks) {
    position.marks[mark].for_each([&](int cell) { add(node, mark == own ? 0 : 1, cell); });
  }
  return node;
}

template <class Cells>
auto LineBoard<Cells>::key(const Node& node) const -> Key {
  Key least{node.marks};
  const auto consider = [&least](const Cells& one, const Cells& two) {
    if (std::tie(one.words, two.words) < std::tie(least.marks[0].words, least.marks[1].words)) {
      least = {{one, two}};
    }
  };
  // Where either side places either mark, X and O may change places too.
  if (recipe_.wild) consider(node.marks[1], node.marks[0]);
  if (cells_ - node.empties > most_marks_to_mirror_) return least;
  for (const Permutation& symmetry : symmetries_) {
    std::array<Cells, 2> image{};
    for (const int mark : {0, 1}) {
      node.marks[mark].for_each([&](int cell) { image[mark].add(symmetry[cell]); });
    }
    consider(image[0], image[1]);
    if (recipe_.wild) consider(image[1], image[0]);
  }
  return least;
}

template <class Cells>
Cells LineBoard<Cells>::without_overlines(const Cells& marks, const Cells& gaps) const {
  Cells exact;
  gaps.for_each([&](int cell) {
    for (const Mask& line : through_[cell]) {
      if ((line.cells - marks).is_single() && !(line.beyond & marks).any()) exact.add(cell);
    }
  });
  return exact;
}

template <class Cells>
void LineBoard<Cells>::add_safe_moves(const Node& node, MoveStack& moves) const {
  if (is_race()) {
    const Cells dangers = completions(node, 1, node.open);
    if (dangers.any() && !dangers.is_single()) return;
    (dangers.any() ? dangers : node.open).for_each([&](int cell) {
      if (completions(node, 1, above_[cell]).any()) return;
      moves.push_back({Move::place(cell),
                       recipe_.gravity ? rank_under_gravity(node, cell) : rank_of(node, cell, 0)});
    });
    return;
  }
  for (int mark = 0; mark < choices_; ++mark) {
    (node.open - completions(node, mark, node.open)).for_each([&](int cell) {
      const Move move = move_for(cell, mark);
      if (recipe_.misere || winning_move(after(node, move)) == Move()) {
        moves.push_back({move, rank_of(node, cell, mark)});
      }
    });
  }
}

template <class Cells>
bool LineBoard<Cells>::is_stuck(const Node& node) const {
  Cells losing = node.open;
  for (int mark = 0; mark < choices_; ++mark) losing = completions(node, mark, losing);
  return recipe_.misere && losing == node.open;
}

// With an even number of cells left, the opponent can answer each move with the cell above it, or
// answer the foot of one odd column with that of another. It then gets every other cell, counted
// from the top, that is not open now. The mover's line must do without those, and without the cells
// above one with which the opponent wins.
template <class Cells>
bool LineBoard<Cells>::beats_follow_up(const Node& node) const {
  const Cells claimed = even_from_top_ - node.marks[0] - node.marks[1] - node.open;
  Cells denied = claimed | node.marks[1];
  if (!recipe_.exact) {
    (claimed & node.gaps[1]).for_each([&](int cell) { denied |= all_above_[cell]; });
  }
  return std::any_of(lines_.rbegin(), lines_.rend(),
                     [&](const Mask& line) { return !(line.cells & denied).any(); });
}

// A win takes a line: the winner's, or in misère the loser's. It needs one that has room yet.
template <class Cells>
bool LineBoard<Cells>::may_win(const Node& node, bool mover) const {
  if (recipe_.gravity && is_race() && mover && node.empties % 2 == 0) return beats_follow_up(node);
  const int maker = mover != recipe_.misere ? 0 : 1;
  return std::any_of(lines_.begin(), lines_.end(), [&](const Mask& line) {
    const auto has_room = [&](int mark) {
      return !((line.cells & node.marks[1 - mark]) | (line.beyond & node.marks[mark])).any();
    };
    return is_shared_ ? has_room(0) || has_room(1) : has_room(maker);
  });
}

// The open cells with which the mover would leave one of `lines` a mark short.
template <class Cells>
Cells LineBoard<Cells>::threatening_cells(const Node& node, const std::vector<Mask>& lines) const {
  Cells cells;
  for (const Mask& line : lines) {
    const Cells missing = line.cells - node.marks[0];
    if (node.open.contains(missing) && missing.without_first().is_single()) cells |= missing;
  }
  return cells;
}

// Each threat leaves the opponent one move, the block, and two at once leave none. So a chain that
// ends in two is a proof. Under gravity few threats can be carried out at once, so it does not pay.
template <class Cells>
Move LineBoard<Cells>::forcing_win(const Node& node, int effort, Budget& budget) const {
  if (!is_race() || recipe_.gravity) return {};
  Move win;
  for (int spare = 1; spare <= effort && win == Move(); ++spare) {
    win = follow_threats(node, {}, spare, budget);
  }
  return win;
}

// The `related` threats build on the last. Only `effort` others are made in one chain, or it would
// be tried in every order.
template <class Cells>
Move LineBoard<Cells>::follow_threats(const Node& node, const Cells& related, int effort,
                                      Budget& budget) const {
  const Cells dangers = completions(node, 1, node.open);
  if (dangers.any() && !dangers.is_single()) return {};
  Cells cells = dangers.any() ? dangers : related & node.open;
  const Cells free_of_charge = cells;
  if (!dangers.any() && effort > 0) cells |= threatening_cells(node, lines_);
  for (; cells.any() && budget.spend(); cells = cells.without_first()) {
    const int cell = cells.first();
    const Node threat = after(node, Move::place(cell));
    const Cells wins = completions(threat, 1, threat.open);
    if (!wins.any()) continue;
    if (!wins.is_single()) return Move::place(cell);
    const Node next = after(threat, Move::place(wins.first()));
    const Cells follow =
        threatening_cells(next, through_[cell]) | (dangers.any() ? related : Cells());
    if (follow_threats(next, follow, effort - (free_of_charge.has(cell) ? 0 : 1), budget) !=
        Move()) {
      return Move::place(cell);
    }
  }
  return {};
}

// What the mark builds and what it spoils. Where the marks are shared nobody gains by building, and
// spoiling ends the game soonest.
template <class Cells>
int LineBoard<Cells>::rank_of(const Node& node, int cell, int mark) const {
  int built = 0;
  int spoilt = 0;
  for (const Mask& line : through_[cell]) {
    const Cells own = line.cells & node.marks[mark];
    const Cells others = line.cells & node.marks[1 - mark];
    if (!others.any()) {
      const int marks = own.any() ? own.count() : 0;
      built += line_worth(marks + 1, line.size) - line_worth(marks, line.size);
    } else if (!own.any()) {
      spoilt += line_worth(others.count(), line.size);
    }
  }
  if (is_shared_) return spoilt - built;
  return recipe_.misere ? -built - spoilt : built + spoilt;
}

// Gaps decide these games, since sooner or later somebody must play under each.
template <class Cells>
int LineBoard<Cells>::rank_under_gravity(const Node& node, int cell) const {
  const Cells own = node.marks[0] | Cells::of(cell);
  const Cells fresh = gaps_through(cell, own) - node.gaps[0] - node.marks[1];
  int rank = static_cast<int>(through_[cell].size());
  if ((above_[cell] & node.gaps[0]).any()) rank -= 96;  // The opponent would fill that gap.
  if (!fresh.any()) return rank;
  const Cells threats = fresh & (node.open | above_[cell]);
  return rank + (64 * fresh.count()) + (40 * due_to(0, fresh, node).count()) +
         (50 * threats.count());
}

// Those of `gaps` that fall to the mark if all else is filled first, by the parity of the cells
// above.
template <class Cells>
Cells LineBoard<Cells>::due_to(int mark, const Cells& gaps, const Node& node) const {
  return (node.empties + mark) % 2 == 0 ? gaps - even_from_top_ : gaps & even_from_top_;
}

template <class Cells>
int LineBoard<Cells>::score_of_gaps(const Node& node, int mark) const {
  const Cells gaps = node.gaps[mark] - node.marks[0] - node.marks[1] - node.open;
  return (20 * gaps.count()) + (60 * due_to(mark, gaps, node).count());
}

template <class Cells>
int LineBoard<Cells>::score(const Node& node) const {
  if (is_shared_) return 0;
  int lead = 0;
  for (const Mask& line : lines_) {
    const Cells own = line.cells & node.marks[0];
    const Cells others = line.cells & node.marks[1];
    if (own.any() == others.any()) continue;
    lead += own.any() ? line_worth(own.count(), line.size) : -line_worth(others.count(), line.size);
  }
  if (recipe_.misere) return -lead;
  return lead + (recipe_.gravity ? score_of_gaps(node, 0) - score_of_gaps(node, 1) : 0);
}

template class LineBoard<Bits<1>>;
template class LineBoard<CellSet>;

}  // namespace ttt
