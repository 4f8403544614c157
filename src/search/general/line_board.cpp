#include "search/general/line_board.hpp"

#include "search/general/follow_up.hpp"
#include "search/general/threat_chains.hpp"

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
      all_above_(rules.shape().cells()),
      columns_(recipe_.columns) {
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
    columns_[cell % recipe_.columns].add(cell);
  });
  if (Cells::capacity > 64) return;
  images_.resize(rules.shape().cells());
  for (const Permutation& symmetry : find_symmetries(rules)) {
    rules.cells().for_each([&](int cell) { images_[cell].push_back(1ULL << symmetry[cell]); });
    ++symmetries_;
  }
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
  // Later in a game mirror images seldom meet, and cost more to look for.
  constexpr int most_marks_to_mirror = 12;
  const auto least_of = [&](const Key& key) {
    return symmetries_ == 0 || cells_ - node.empties > most_marks_to_mirror ? key
                                                                            : least_image(key);
  };
  const Key key = least_of({node.marks});
  // Where either side places either mark, X and O may change places too.
  return recipe_.wild ? std::min(key, least_of({{node.marks[1], node.marks[0]}})) : key;
}

// All images of the first mark are made at once, and few of them need the second's.
template <class Cells>
auto LineBoard<Cells>::least_image(const Key& key) const -> Key {
  std::array<std::uint64_t, most_symmetries> firsts{};
  key.marks[0].for_each([&](int cell) {
    const std::uint64_t* images = images_[cell].data();
    for (int i = 0, count = symmetries_; i < count; ++i) firsts[i] |= images[i];
  });
  Key least = key;
  for (int i = 0; i < symmetries_; ++i) {
    if (firsts[i] > least.marks[0].words[0]) continue;
    Key image{{Cells{{firsts[i]}}, Cells()}};
    key.marks[1].for_each([&](int cell) { image.marks[1].words[0] |= images_[cell][i]; });
    least = std::min(least, image);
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
    const Cells blocks = dangers(node);
    if (blocks.any() && !blocks.is_single()) return;
    (blocks.any() ? blocks : node.open).for_each([&](int cell) {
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

// A win takes a line: the winner's, or in misère the loser's. It needs one that has room yet.
template <class Cells>
std::optional<bool> LineBoard<Cells>::foregone(const Node& node, bool attacks) const {
  if (recipe_.gravity && is_race()) {
    const FollowUp result = follow_up(*this, node);
    if (result == FollowUp::Wins) return !attacks;
    if (result == FollowUp::Holds && attacks) return false;
  }
  const int maker = attacks != recipe_.misere ? 0 : 1;
  const bool may_win = std::any_of(lines_.begin(), lines_.end(), [&](const Mask& line) {
    const auto has_room = [&](int mark) {
      return !((line.cells & node.marks[1 - mark]) | (line.beyond & node.marks[mark])).any();
    };
    return is_shared_ ? has_room(0) || has_room(1) : has_room(maker);
  });
  return may_win ? std::nullopt : std::optional(false);
}

template <class Cells>
Move LineBoard<Cells>::forcing_win(const Node& node, int effort, Budget& budget) const {
  ThreatChains chains(*this);
  const bool wins = threats_decide(recipe_) && chains.find(node, effort, budget);
  return wins ? chains.first_move() : Move();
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

// Gaps decide these games, since sooner or later somebody must play under each. The weights were
// chosen by the node counts of four in a row.
template <class Cells>
int LineBoard<Cells>::rank_under_gravity(const Node& node, int cell) const {
  const Cells here = Cells::of(cell);
  int rank = due_to(0, here, node).any() ? 15 : 0;
  Cells fresh;
  for (const Mask& line : through_[cell]) {
    constexpr std::array by_holders = {9, 13, 7, 3};  // Nobody, the mover, the opponent, both.
    const auto holds = [&](int mark) { return (line.cells & node.marks[mark]).any() ? 1 : 0; };
    rank += by_holders[holds(0) + (2 * holds(1))];
    const Cells missing = line.cells - node.marks[0] - here;
    fresh |= missing.is_single() ? missing : Cells();
  }
  // The opponent would fill the gap above.
  const Cells wasted = above_[cell] & node.gaps[0];
  if (wasted.any()) rank -= due_to(0, wasted, node).any() ? 96 : 48;
  (fresh - node.gaps[0] - node.marks[1]).for_each([&](int gap) {
    if (node.open.has(gap) || above_[cell].has(gap)) {
      rank += 114;
    } else {
      rank += due_to(0, Cells::of(gap), node).any() ? 56 : 16;
    }
  });
  return rank;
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
