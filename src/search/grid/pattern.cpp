#include "search/grid/pattern.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "rules/move_list.hpp"

namespace ttt {
namespace {

// Visits the gaps that a mark in the middle would leave in each live window.
template <class Visit>
void for_each_live_window(Stretch stretch, int length, const Visit& visit) {
  const std::uint64_t middle = std::uint64_t{1} << (length - 1);
  std::uint64_t window = (2 * middle) - 1;
  for (int i = 0; i < length; ++i, window <<= 1U) {
    const bool is_void = ((stretch.void_windows >> i) & 1U) != 0;
    if ((window & stretch.others) == 0 && !is_void) visit(window & ~stretch.own & ~middle);
  }
}

}  // namespace

std::uint64_t completions(Stretch stretch, int length) {
  std::uint64_t cells = 0;
  for_each_live_window(stretch, length, [&](std::uint64_t gaps) {
    if (std::has_single_bit(gaps)) cells |= gaps;
  });
  return cells;
}

Pattern classify(Stretch stretch, int length) {
  if ((((stretch.own | stretch.others) >> (length - 1)) & 1U) != 0) return pattern::dead;
  std::array<std::uint8_t, max_side + 1> with_gaps{};
  int fewest = length;
  for_each_live_window(stretch, length, [&](std::uint64_t gaps) {
    const int count = std::popcount(gaps);
    ++with_gaps[count];
    fewest = std::min(fewest, count);
  });
  if (fewest == length) return pattern::dead;

  // Lines longer than five have more windows than there are patterns for.
  const int fullest = std::min({int{with_gaps[fewest]}, fewest + 1, 5});
  const int behind = std::min({int{with_gaps[fewest + 1]}, 5 - fullest, 3});
  if (fewest == 0) return pattern::five;
  if (fewest == 1) {
    const bool open = !std::has_single_bit(completions(stretch, length));
    return (open ? pattern::open_four : pattern::four) + std::min(behind, 2);
  }
  if (fewest == 2) return pattern::three + (4 * (fullest - 1)) + behind;
  if (fewest == 3) return pattern::two + (4 * (fullest - 1)) + behind;
  // They have more stages too. The early ones count as twos, so that a line is worth building.
  const int marks = length - 1 - fewest;
  if (marks == 0) return pattern::one + fullest - 1;
  return pattern::two + (4 * (3 * (marks - 1) / (length - 4))) + behind;
}

}  // namespace ttt
