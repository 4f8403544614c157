// The rules again, written as plainly as possible and sharing no code with the library.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace naive {

class Game {
 public:
  explicit Game(const std::string& name, char first = 'X');

  // In the order of their cells.
  [[nodiscard]] std::vector<std::string> moves() const;
  [[nodiscard]] Game after(const std::string& move) const;

  // The position, with all that decides what can happen next.
  [[nodiscard]] std::string key() const;

  // Whether `mark` has all the cells of some line.
  [[nodiscard]] bool has_line(char mark) const;

  [[nodiscard]] int cell_of(const std::string& name) const;
  [[nodiscard]] bool has(const std::string& option) const { return options_.contains(option); }

  // Whether the sides place the same marks, or numbers, so that a line is nobody's own.
  [[nodiscard]] bool shares_lines() const { return has("wild") || has("same") || has("numerical"); }

  std::string cells;  // Of a number or a stack, the side that is on top.
  char turn;
  std::string outcome;  // "X", "O", "draw", or empty.
  bool counts_repetition = true;

 private:
  [[nodiscard]] std::string name_of(int cell) const;
  [[nodiscard]] int cell_at(int layer, int row, int column) const;
  [[nodiscard]] bool has_line_by_options(char mark) const;
  [[nodiscard]] bool has_fifteen() const;
  [[nodiscard]] std::vector<std::string> placements(int cell) const;
  [[nodiscard]] std::vector<std::string> stacking_moves() const;
  void move_piece(const std::string& move, int to);
  [[nodiscard]] bool slides() const;
  [[nodiscard]] bool is_ultimate() const { return name_.starts_with("ultimate"); }
  [[nodiscard]] bool are_neighbours(int a, int b) const;
  [[nodiscard]] std::string small_boards() const;
  [[nodiscard]] std::string judge(char mover) const;

  std::string name_;
  int rows_ = 3;
  int columns_ = 3;
  int length_ = 3;
  int layers_ = 1;
  std::set<std::string> options_;
  char starter_;
  std::vector<std::string> pieces_;  // By cell: a number, or a stack such as "XSOL".
  std::vector<int> ages_;            // The marks on the board, oldest first.
  std::vector<std::string> seen_;
};

struct Worth {
  int value = 0;  // For the side to move: 1, 0 or -1.
  int plies = 0;  // Until the end, if it is won or lost.

  bool operator==(const Worth&) const = default;
};

// Plain minimax, which looks `horizon` plies ahead and calls all that is still open a draw.
class Solver {
 public:
  Worth position(const Game& game, int horizon = 99);
  Worth move(const Game& game, const std::string& move, int horizon = 99);

 private:
  std::map<std::string, Worth> known_;
};

}  // namespace naive
