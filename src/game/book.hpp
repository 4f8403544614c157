// The openings with which the starter keeps a win that takes too long to prove at once.
#pragma once

#include <set>

#include "search/general/line_symmetries.hpp"
#include "tictactoe/game.hpp"

namespace ttt {

// Positions in which the side that has just moved wins. The game has options, and up to 64 cells.
class Book {
 public:
  // Each word of `lines` is the moves that lead to one position, with a letter for each cell.
  Book(const Game& game, std::string_view lines);

  // The word for the moves of `game`.
  static std::string line_of(const Game& game);

  void add(std::string_view line);

  // The moves that reach a position of the book, or a mirror image of one.
  [[nodiscard]] std::vector<Move> moves(const Game& game) const;

  // Whether the position is one of the book's, or a mirror image of one.
  [[nodiscard]] bool has(const Game& game) const;

 private:
  std::vector<Permutation> symmetries_;
  std::set<std::pair<std::uint64_t, std::uint64_t>> positions_;  // The winner's marks first.
  std::size_t longest_ = 0;                                      // Of the lines.
};

// The lines that scripts/train wrote for this game. Most games have none.
std::string_view book_lines(std::string_view game_name);

// The moves that those lines give.
std::vector<Move> book_moves(const Game& game);

// Whether they show that the side to move loses.
bool is_lost_by_book(const Game& game);

}  // namespace ttt
