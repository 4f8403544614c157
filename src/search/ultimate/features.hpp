// What the network is told about a position of ultimate.
//
// A feature is true or false. Features come in groups, one for each small board and one for the
// whole game, and a group is a word of bits: four planes, each a 3x3 picture, and then nine flags.
// Turning the position moves the small boards' groups and turns the planes, but leaves the flags.
#pragma once

#include "rules/ultimate.hpp"

namespace ttt::features {

using Word = std::uint64_t;

constexpr int per_group = 45;
constexpr int whole_game = 9;  // The group that follows the small boards'.
constexpr int outputs = 10;    // A last group, whose one true feature picks the output weights.
constexpr int count = (outputs + 1) * per_group;
constexpr int symmetries = 8;

constexpr Word plane(int index, unsigned set) { return Word{set} << (9 * index); }
constexpr Word flag(int index, bool on = true) { return (on ? Word{1} : 0) << (36 + index); }
constexpr bool has_several(unsigned set) { return (set & (set - 1)) != 0; }

// A small board as `side` sees it. The marks in a closed board no longer matter.
inline Word of_board(const Ultimate::Position& position, Mark side, int board) {
  if (square::has(position.closed, board)) {
    if (square::has(position.won[side], board)) return flag(0);
    return square::has(position.won[other(side)], board) ? flag(1) : flag(2);
  }
  const auto half = [&](int index, Mark mark) {
    const unsigned wins = position.winning_spots(mark, board);
    const bool hopeless = !square::has_line(square::all ^ position.marks[other(mark)][board]);
    return plane(index, position.marks[mark][board]) | plane(2 + index, wins) |
           flag(3 + index, wins != 0) | flag(5 + index, has_several(wins)) |
           flag(7 + index, hopeless);
  };
  return half(0, side) | half(1, other(side));
}

// The open boards that would give `side` a line of three.
inline unsigned deciding_boards(const Ultimate::Position& position, Mark side) {
  return square::completions[position.won[side]] & (square::all ^ position.closed);
}

// Whether the side to move can win one of `boards` with this move.
inline bool can_take(const Ultimate::Position& position, unsigned boards) {
  for (boards &= position.playable; boards != 0; boards &= boards - 1) {
    if (position.winning_spots(position.to_move, std::countr_zero(boards)) != 0) return true;
  }
  return false;
}

// Whether the side to move can complete a line of three boards with this move.
inline bool can_finish(const Ultimate::Position& position) {
  return can_take(position, deciding_boards(position, position.to_move));
}

// The part of the whole game's group that seldom changes.
inline Word of_stakes(const Ultimate::Position& position, Mark side, bool majority) {
  return plane(2, deciding_boards(position, side)) |
         plane(3, deciding_boards(position, other(side))) | flag(majority ? 3 : 2);
}

// The rest of that group: where the side to move may play, and whether it can win a board there.
inline Word of_turn(const Ultimate::Position& position) {
  const int index = can_take(position, square::all) ? 1 : 0;
  return has_several(position.playable) ? flag(index) : plane(index, position.playable);
}

// Each rule has output weights of its own for each kind of turn.
constexpr int output_for(Word turn, bool majority) {
  const int bit = std::countr_zero(turn);
  const int for_majority = bit < 36 ? 18 : 2;
  return (outputs * per_group) + bit + (majority ? for_majority : 0);
}

// Calls `visit` with the number of each feature that is true in `word`.
template <class Visit>
void for_each(int group, Word word, const Visit& visit) {
  for (; word != 0; word &= word - 1) visit((group * per_group) + std::countr_zero(word));
}

// The same for all that is true of a running game, as the side to move sees it, but the output.
template <class Visit>
void for_each(const Ultimate::Position& position, bool majority, const Visit& visit) {
  const Mark side = position.to_move;
  for (int board = 0; board < 9; ++board) for_each(board, of_board(position, side, board), visit);
  for_each(whole_game, of_stakes(position, side, majority) | of_turn(position), visit);
}

// What `feature` becomes when the position is turned or reflected.
constexpr int image(int symmetry, int feature) {
  const auto moved = [symmetry](int cell) {
    const int row = symmetry % 2 == 1 ? 2 - (cell / 3) : cell / 3;
    const int column = symmetry / 2 % 2 == 1 ? 2 - (cell % 3) : cell % 3;
    return symmetry < 4 ? (row * 3) + column : (column * 3) + row;
  };
  const int group = feature / per_group;
  const int bit = feature % per_group;
  return ((group < 9 ? moved(group) : group) * per_group) +
         (bit < 36 ? (bit / 9 * 9) + moved(bit % 9) : bit);
}

}  // namespace ttt::features
