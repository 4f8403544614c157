// A game with options, as the general search plays it. See board.hpp for what each function gives.
#pragma once

#include <tuple>

#include "search/cache.hpp"
#include "search/general/board.hpp"
#include "search/general/line_symmetries.hpp"

namespace ttt {

// Whether chains of threats are worth looking for. Under gravity few can be carried out at once.
inline bool threats_decide(const Recipe& recipe) {
  return !recipe.wild && !recipe.same && !recipe.misere && !recipe.gravity;
}

// `Cells` must have room for the board.
template <class Cells>
class LineBoard {
 public:
  using Position = LineGame::Position;

  // Mark 0 is the mover's, and 1 the opponent's. Where the marks are shared, they are X and O.
  struct Node {
    std::array<Cells, 2> marks{};
    std::array<Cells, 2> gaps{};  // Each cell that some line has lacked as its last.
    Cells open{};
    int empties = 0;
  };

  struct Key {
    std::array<Cells, 2> marks{};

    bool operator==(const Key& other) const {
      return marks[0] == other.marks[0] && marks[1] == other.marks[1];
    }

    bool operator<(const Key& other) const {
      return std::tie(marks[0].words, marks[1].words) <
             std::tie(other.marks[0].words, other.marks[1].words);
    }

    [[nodiscard]] std::uint64_t hash() const {
      std::uint64_t hash = 0;
      for (const Cells& cells : marks) {
        for (const std::uint64_t word : cells.words) hash = hash_step(hash, word);
      }
      return hash_step(hash, 0);
    }
  };

  struct Mask {
    Cells cells;
    Cells beyond;
    int size;
  };

  explicit LineBoard(const LineGame& rules);

  [[nodiscard]] LastMover last_mover() const {
    return recipe_.misere ? LastMover::Loser : LastMover::Winner;
  }
  [[nodiscard]] Node node_of(const Position& position) const;

  [[nodiscard]] Node after(Node node, Move move) const {
    add(node, move.piece() == 'O' ? 1 : 0, move.to());
    node.open |= above_[move.to()];
    return is_shared_ ? node : passed(node);
  }

  [[nodiscard]] Key key(const Node& node) const;
  [[nodiscard]] static int plies_left(const Node& node) { return node.empties; }

  [[nodiscard]] Move winning_move(const Node& node) const {
    for (int mark = 0; mark < choices_ && !recipe_.misere; ++mark) {
      if (const Cells cells = completions(node, mark, node.open); cells.any()) {
        return move_for(cells.first(), mark);
      }
    }
    return {};
  }

  void add_safe_moves(const Node& node, MoveStack& moves) const;
  [[nodiscard]] bool is_stuck(const Node& node) const;
  [[nodiscard]] std::optional<bool> foregone(const Node& node, bool attacks) const;
  [[nodiscard]] Move forcing_win(const Node& node, int effort, Budget& budget) const;
  [[nodiscard]] bool is_quiet(const Node& node) const { return !is_race() || !dangers(node).any(); }
  [[nodiscard]] int score(const Node& node) const;

  // The rest serves the shortcuts, in which each side wants a line of its own mark.

  // The cells with which the opponent threatens to win.
  [[nodiscard]] Cells dangers(const Node& node) const { return completions(node, 1, node.open); }

  [[nodiscard]] static Node passed(const Node& node) {
    return {{node.marks[1], node.marks[0]}, {node.gaps[1], node.gaps[0]}, node.open, node.empties};
  }

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  [[nodiscard]] const std::vector<Mask>& lines() const { return lines_; }
  [[nodiscard]] const std::vector<Mask>& lines_through(int cell) const { return through_[cell]; }
  [[nodiscard]] const Cells& all_above(int cell) const { return all_above_[cell]; }
  [[nodiscard]] const Cells& column_of(int cell) const { return columns_[cell % recipe_.columns]; }
  [[nodiscard]] const Cells& even_from_top() const { return even_from_top_; }

 private:
  // Whether each side wants a line of its own mark.
  [[nodiscard]] bool is_race() const { return !is_shared_ && !recipe_.misere; }

  [[nodiscard]] Move move_for(int cell, int mark) const {
    return rules_.move_for(cell, both_marks[mark]);
  }

  void add(Node& node, int mark, int cell) const {
    node.marks[mark].add(cell);
    node.open.remove(cell);
    --node.empties;
    node.gaps[mark] |= gaps_through(cell, node.marks[mark]);
  }

  [[nodiscard]] Cells gaps_through(int cell, const Cells& marks) const {
    Cells gaps;
    for (const Mask& line : through_[cell]) {
      const Cells missing = line.cells - marks;
      gaps |= missing.is_single() ? missing : Cells();
    }
    return gaps;
  }

  // Those of the empty `cells` on which the mark would make a line.
  [[nodiscard]] Cells completions(const Node& node, int mark, Cells cells) const {
    cells &= node.gaps[mark];
    return recipe_.exact ? without_overlines(node.marks[mark], cells) : cells;
  }

  [[nodiscard]] Cells without_overlines(const Cells& marks, const Cells& gaps) const;
  [[nodiscard]] Key least_image(const Key& key) const;
  [[nodiscard]] int rank_of(const Node& node, int cell, int mark) const;
  [[nodiscard]] int rank_under_gravity(const Node& node, int cell) const;
  [[nodiscard]] Cells due_to(int mark, const Cells& gaps, const Node& node) const;
  [[nodiscard]] int score_of_gaps(const Node& node, int mark) const;

  const LineGame& rules_;
  const Recipe& recipe_;
  bool is_shared_;
  int choices_;  // Of a mark.
  int cells_;
  std::vector<Mask> lines_;
  std::vector<std::vector<Mask>> through_;
  std::vector<Cells> above_;
  std::vector<Cells> all_above_;
  Cells even_from_top_;  // The cells with an even number above them.
  std::vector<Cells> columns_;
  int symmetries_ = 0;
  std::vector<std::vector<std::uint64_t>> images_;  // By cell: its bit under each symmetry.
};

}  // namespace ttt
