// Every game with options: a list of lines, a goal, and who places what where.
#pragma once

#include "rules/line_list.hpp"
#include "rules/rules.hpp"

namespace ttt {

class LineGame {
 public:
  struct Position {
    BySide<CellSet> marks;  // By the mark on the board, whoever placed it.
    int empties = 0;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;
  };

  static constexpr bool can_repeat = false;

  // Throws InvalidInput if the board has no line.
  explicit LineGame(Recipe recipe);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] const CellSet& cells() const { return all_; }
  [[nodiscard]] const std::vector<BoardLine>& all_lines() const { return lines_; }
  [[nodiscard]] const std::vector<int>& lines_through(int cell) const { return through_[cell]; }

  // The cell that opens when `cell` is taken, if marks fall and there is one.
  [[nodiscard]] std::optional<int> above(int cell) const { return above_[cell]; }

  // The marks that `side` may place.
  [[nodiscard]] std::span<const Mark> marks_of(Mark side) const {
    if (recipe_.wild) return both_marks;
    return std::span(both_marks).subspan(recipe_.same || side == Mark::X ? 0 : 1, 1);
  }

  [[nodiscard]] Move move_for(int cell, Mark mark) const {
    return recipe_.wild ? Move::place(cell, mark == Mark::X ? 'X' : 'O') : Move::place(cell);
  }

  [[nodiscard]] Position start(Mark first) const { return {{}, all_.count(), first, std::nullopt}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);
  [[nodiscard]] CellSet empty_cells(const Position& position) const;
  [[nodiscard]] CellSet open_cells(const Position& position) const;  // Those that can be played.

  // Where marks fall, whether the column can take one more.
  [[nodiscard]] bool has_room(const Position& position, int column) const {
    const std::optional<int> top = tops_[column];
    return top && !is_taken(position, *top);
  }

  // Where marks fall, the move that lands in the same column, if it has room. Elsewhere, the move.
  [[nodiscard]] Move landed(const Position& position, Move move) const;

  void list_moves(const Position& position, MoveList& moves) const;
  void advance(Position& position, Move move) const;

  [[nodiscard]] int key_count() const { return ternary_count(all_.count()); }
  [[nodiscard]] int key(const Position& position) const;
  [[nodiscard]] int appeal(Move move) const;

  // The complete lines, whoever made them.
  [[nodiscard]] std::vector<Line> lines(const Position& position, Mark side) const;
  [[nodiscard]] std::string refusal(const Position& position, Move move) const;
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] Position read(const BoardText& board) const;
  static void write(const Position& /*position*/, BoardText& /*board*/) {}
  void decorate(const Position& position, View& view) const;

 private:
  // No cell has both marks. Unlike ||, this has no branch to guess wrong.
  [[nodiscard]] static bool is_taken(const Position& position, int cell) {
    return position.marks[Mark::X].has(cell) != position.marks[Mark::O].has(cell);
  }

  // It looks only at the words that the board uses, so small boards pay nothing for large ones.
  [[nodiscard]] bool is_made(const BoardLine& line, const CellSet& marks) const {
    std::uint64_t faults = 0;
    for (int i = 0; i < words_; ++i) {
      faults |= (line.cells.words[i] & ~marks.words[i]) | (line.beyond.words[i] & marks.words[i]);
    }
    return faults == 0;
  }

  [[nodiscard]] Outcome outcome_of_line(Mark maker) const {
    return win_for(recipe_.misere ? other(maker) : maker);
  }

  [[nodiscard]] std::optional<int> landing(const Position& position, int column) const;
  void check_cell(const BoardText& board, int cell) const;

  Recipe recipe_;
  Shape shape_;
  int words_;
  CellSet all_;
  std::vector<BoardLine> lines_;
  std::vector<std::vector<int>> through_;
  std::vector<std::optional<int>> above_;
  std::vector<std::optional<int>> tops_;     // By column.
  std::vector<std::optional<int>> bottoms_;  // By column, if marks fall.
};

}  // namespace ttt
