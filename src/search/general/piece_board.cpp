#include "search/general/piece_board.hpp"

namespace ttt {
namespace {

// The eight turns and reflections of the board.
constexpr int mirrored(int cell, unsigned way) {
  const int row = (way & 1U) != 0 ? 2 - (cell / 3) : cell / 3;
  const int column = (way & 2U) != 0 ? 2 - (cell % 3) : cell % 3;
  return (way & 4U) != 0 ? (column * 3) + row : (row * 3) + column;
}

template <class Entry, class Function>
std::vector<Entry> for_all_sets(const Function& function) {
  std::vector<Entry> table;
  for (unsigned set = 0; set <= square::all; ++set) table.push_back(function(set));
  return table;
}

std::array<square::Set, 8> images_of(unsigned set) {
  std::array<square::Set, 8> images{};
  for (unsigned way = 0; way < 8; ++way) {
    for (int cell = 0; cell < 9; ++cell) {
      if (square::has(set, cell)) images[way] |= square::bit(mirrored(cell, way));
    }
  }
  return images;
}

// How many lines pass through the cells, counting each as often as it does.
int line_weight(unsigned set) {
  int weight = 0;
  for (int cell = 0; cell < 9; ++cell) {
    weight += square::has(set, cell) ? square::lines_through(cell) : 0;
  }
  return weight;
}

int promise_of(const Stacking::Position& position, Mark side) {
  static const std::vector<int> weights = for_all_sets<int>(line_weight);
  const unsigned tops = position.tops(side);
  const unsigned threats = square::completions[tops] & ~position.from_size(2);
  return (4 * weights[tops]) + (3 * weights[position.pieces[side][2]]) + (5 * weights[threats]) +
         (10 * position.in_hand(side, 2)) + (5 * position.in_hand(side, 1));
}

}  // namespace

std::uint64_t least_key(const Numerical::Position& position) {
  std::uint64_t least = UINT64_MAX;
  for (unsigned way = 0; way < 8; ++way) {
    std::uint64_t key = 0;
    for (int cell = 0; cell < 9; ++cell) key = (key * 10) + position.numbers[mirrored(cell, way)];
    least = std::min(least, key);
  }
  return least;
}

std::uint64_t least_key(const Stacking::Position& position) {
  static const auto images = for_all_sets<std::array<square::Set, 8>>(images_of);
  std::array<std::uint64_t, 8> keys{};
  for (const Mark side : {position.to_move, other(position.to_move)}) {
    for (const square::Set cells : position.pieces[side]) {
      for (int way = 0; way < 8; ++way) keys[way] = (keys[way] << 9U) | images[cells][way];
    }
  }
  return *std::min_element(keys.begin(), keys.end());
}

// All that shows without a search is whether the mover must block.
int rough_score(const Numerical::Position& position) {
  Numerical::Position passed = position;
  passed.to_move = other(position.to_move);
  return Numerical::winning_move(passed) == Move() ? 0 : -20;
}

int rough_score(const Stacking::Position& position) {
  return promise_of(position, position.to_move) - promise_of(position, other(position.to_move));
}

}  // namespace ttt
