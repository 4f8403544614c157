// A pairing holds: the quick search for one against an exhaustive search.
#include "search/proof/pairing.hpp"

#include "grid_minimax.hpp"

namespace ttt {
namespace {

// Whether pairs can be chosen among `cells` for `lines`, by trying every way.
bool can_pair(std::vector<Bits<1>> lines, Bits<1> cells) {
  if (lines.empty()) return true;
  const auto tightest = std::min_element(lines.begin(), lines.end(), [&](auto a, auto b) {
    return (a & cells).count() < (b & cells).count();
  });
  const Bits<1> room = *tightest & cells;
  bool found = false;
  room.for_each([&](int a) {
    room.for_each([&](int b) {
      if (found || a >= b) return;
      const Bits<1> pair = Bits<1>::of(a) | Bits<1>::of(b);
      std::vector<Bits<1>> rest = lines;
      std::erase_if(rest, [&](const Bits<1>& line) { return line.contains(pair); });
      found = can_pair(rest, cells - pair);
    });
  });
  return found;
}

// With a mark on `mark`, unless that is none.
bool holds(const ProofField<Bits<1>>& field, const Bits<1>& cells, Move mark) {
  const auto marked = mark == Move() ? Bits<1>() : Bits<1>::of(mark.to());
  std::vector<Bits<1>> lines;
  for (const auto& line : field.attack) {
    if (!(line.cells & marked).any()) lines.push_back(line.cells);
  }
  return cells.contains(marked) && can_pair(lines, cells - marked);
}

TEST(Pairing, IsBorneOutByAnExhaustiveSearchOfItsCells) {
  Random random(6);
  const Grid grid(8, 8, 5);
  Pairing<Bits<1>> pairing;
  int found = 0;
  int spared = 0;
  for (int sample = 0; sample < 300; ++sample) {
    const Grid::Position position = quiet_position(grid, 30 + (sample % 20), random);
    ProofField<Bits<1>> field{{{grid.empty_cells(position).words[0]}}, {}, {}};
    for (const Grid::Window& window : grid.windows()) {
      if ((window.cells & position.marks[Mark::O]).any()) continue;
      field.attack.push_back({{{window.cells.words[0]}}});
    }
    ASSERT_TRUE(pairing.look_at(field));
    for (int tries = 0; tries < 3; ++tries) {
      const auto given = Bits<1>::of(random.pick(legal_moves(grid, position).span()).to());
      const auto strategy = pairing.find(true, given, 200);
      if (!strategy) continue;
      ++found;
      ASSERT_TRUE((field.empty - given).contains(strategy->cells));
      ASSERT_TRUE(holds(field, strategy->cells, strategy->mark));
      const auto slack = pairing.slack(field.empty);
      ASSERT_TRUE(field.empty.contains(slack.needed));
      (slack.spare & strategy->cells).for_each([&](int cell) {
        ++spared;
        EXPECT_TRUE(holds(field, slack.needed - Bits<1>::of(cell), strategy->mark));
      });
    }
  }
  EXPECT_GT(found, 100);
  EXPECT_GT(spared, 100);
}

}  // namespace
}  // namespace ttt
