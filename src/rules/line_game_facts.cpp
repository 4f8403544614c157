// The facts of a move in a game with options. They are read off the lines, as trying every pair of
// moves would be too slow on a large board.
#include <numeric>

#include "rules/line_facts.hpp"
#include "rules/line_game.hpp"

namespace ttt {
namespace {

class LineReader {
 public:
  LineReader(const LineGame& rules, const LineGame::Position& position)
      : rules_(rules), position_(position), open_(rules.open_cells(position)) {}

  // The moves with which `side` would complete a line, were it its turn.
  [[nodiscard]] std::vector<WinningMove> completions(Mark side) const {
    std::vector<int> all(rules_.all_lines().size());
    std::iota(all.begin(), all.end(), 0);
    return completions(side, all);
  }

  [[nodiscard]] BySide<Prospects> prospects() const {
    BySide<Prospects> both;
    if (position_.outcome) return both;
    for (const Mark side : both_marks) both[side].wins = completions(side);
    // Where the marks are shared, a threat is a gift to the opponent.
    for (const Mark side : both_marks) {
      if (rules_.shape().pieces == Pieces::Own && both[side].wins.empty()) {
        find_forks(side, both[other(side)].wins, both[side]);
      }
    }
    return both;
  }

  [[nodiscard]] bool can_still_make_line(Mark mark) const {
    const int empty = position_.empties;
    const int own_turns = (empty + (position_.to_move == mark ? 1 : 0)) / 2;
    const int turns = rules_.shape().pieces == Pieces::Own ? own_turns : empty;
    return std::any_of(
        rules_.all_lines().begin(), rules_.all_lines().end(), [&](const BoardLine& line) {
          return is_live(line, mark) && (line.cells - position_.marks[mark]).count() <= turns;
        });
  }

 private:
  [[nodiscard]] bool is_live(const BoardLine& line, Mark mark) const {
    return !((line.cells & position_.marks[other(mark)]) | (line.beyond & position_.marks[mark]))
                .any();
  }

  [[nodiscard]] std::vector<WinningMove> completions(Mark side, std::span<const int> lines) const {
    std::vector<WinningMove> wins;
    for (const int index : lines) {
      const BoardLine& line = rules_.all_lines()[index];
      for (const Mark mark : rules_.marks_of(side)) {
        const CellSet missing = line.cells - position_.marks[mark];
        if (open_.contains(missing) && missing.count() == 1 && is_live(line, mark)) {
          add_win(wins, {rules_.move_for(missing.first(), mark), line.path});
        }
      }
    }
    return wins;
  }

  // A move brings new wins only on the lines through its cell, or through the cell that it opens.
  void find_forks(Mark side, const std::vector<WinningMove>& to_block, Prospects& own) const {
    CellSet cells = open_;
    for (const WinningMove& win : to_block) cells &= CellSet::of(win.move.to());
    if (!rules_.recipe().gravity) cells &= cells_that_threaten(side);
    LineGame::Position passed = position_;
    passed.to_move = side;
    cells.for_each([&](int cell) {
      std::vector<int> lines = rules_.lines_through(cell);
      if (const std::optional<int> upper = rules_.above(cell)) {
        lines.insert(lines.end(), rules_.lines_through(*upper).begin(),
                     rules_.lines_through(*upper).end());
      }
      const LineReader after(rules_, played(rules_, passed, Move::place(cell)));
      const std::vector<WinningMove> wins = after.completions(side, lines);
      if (wins.size() < 2 || !after.completions(other(side), lines).empty()) return;
      if (own.forks.empty()) own.fork_lines = {wins[0].line, wins[1].line};
      own.forks.push_back(Move::place(cell));
    });
  }

  [[nodiscard]] CellSet cells_that_threaten(Mark mark) const {
    CellSet cells;
    for (const BoardLine& line : rules_.all_lines()) {
      const CellSet missing = line.cells - position_.marks[mark];
      if (missing != line.cells && open_.contains(missing) && missing.count() == 2) {
        cells |= missing;
      }
    }
    return cells;
  }

  const LineGame& rules_;
  LineGame::Position position_;
  CellSet open_;
};

}  // namespace

Facts LineGame::facts(const Position& position, Move move) const {
  const Position after = played(*this, position, move);
  const LineReader reader(*this, after);
  Facts facts = ending_facts(*this, after, move);
  facts.nobody_can_win = !after.outcome && !reader.can_still_make_line(Mark::X) &&
                         !reader.can_still_make_line(Mark::O);
  if (!recipe_.misere) {
    facts.before = LineReader(*this, position).prospects();
    facts.after = reader.prospects();
    drop_late_threats(facts, after.empties);
  } else if (!after.outcome) {
    facts.replies = {{}, reader.completions(after.to_move)};
    for (const Move reply : legal_moves(*this, after)) {
      if (played(*this, after, reply).outcome != win_for(facts.mover)) {
        facts.replies->safe.push_back(reply);
      }
    }
  }
  return facts;
}

}  // namespace ttt
