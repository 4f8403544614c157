#include "coach/words/effects.hpp"

#include "base/contains.hpp"
#include "rules/ultimate.hpp"

namespace ttt {
namespace {

Annotations line_of(Mark side, const Line& line) { return lines_of(side, {&line, 1}); }

}  // namespace

Annotations lines_of(Mark side, std::span<const Line> lines, std::size_t most) {
  Annotations picture;
  for (const Line& line : lines.first(std::min(lines.size(), most))) {
    if (!line.empty()) picture.threats.push_back({side, line});
  }
  return picture;
}

Annotations wins_of(Mark side, std::span<const WinningMove> wins) {
  Annotations picture;
  for (const WinningMove& win : wins) {
    picture = picture + line_of(side, win.line) + cell_of(win.move);
  }
  return picture;
}

Annotations cell_of(Move move) { return {{}, {move.to()}}; }

Annotations operator+(Annotations sum, const Annotations& more) {
  sum.threats.insert(sum.threats.end(), more.threats.begin(), more.threats.end());
  sum.cells.insert(sum.cells.end(), more.cells.begin(), more.cells.end());
  return sum;
}

Annotations fork_of(const Facts& facts) {
  std::vector<Line> lines;
  for (const WinningMove& win : facts.threats()) lines.push_back(win.line);
  for (const Line& three : facts.new_threes()) lines.push_back(three);
  return lines_of(facts.mover, lines);
}

Explanation MoveWords::of_mover(const Phrasing& phrasing, Annotations picture, int board) const {
  return {{&phrasing, shape_, facts_->mover, facts_->move, {}, board}, std::move(picture)};
}

Explanation MoveWords::of_opponent(const Phrasing& phrasing, Annotations picture, int board) const {
  return {{&phrasing, shape_, other(facts_->mover), facts_->move, {}, board}, std::move(picture)};
}

namespace {

// Where either mark may be placed, a cell is safe if one of the two is.
bool has_unsafe_cell(const auto& replies) {
  return std::any_of(replies.unsafe.begin(), replies.unsafe.end(), [&](const WinningMove& loss) {
    return std::none_of(replies.safe.begin(), replies.safe.end(),
                        [&](Move safe) { return safe.to() == loss.move.to(); });
  });
}

}  // namespace

std::vector<Explanation> MoveWords::effects() const {
  const Facts& facts = *facts_;
  const Mark opponent = other(facts.mover);
  if (facts.outcome) return {ending()};
  if (facts.boards) return on_boards(*facts.boards);
  if (facts.replies && has_unsafe_cell(*facts.replies)) {
    const std::vector<Move>& safe = facts.replies->safe;
    if (safe.empty()) {
      return {of_opponent(says::leaves_no_safe_cell, wins_of(opponent, facts.replies->unsafe))};
    }
    Explanation squeeze = of_opponent(says::leaves_safe_cells);
    std::vector<int>& cells = squeeze.annotations.cells;
    for (const Move move : safe) {
      if (!contains(cells, move.to())) cells.push_back(move.to());
    }
    squeeze.sentence.count = static_cast<int>(cells.size());
    return {squeeze};
  }

  std::vector<Explanation> all;
  if (const WinningMove* win = facts.blocked()) {
    all.push_back(block(*win));
    if (!facts.threats().empty()) return all;  // The block tells of those too.
  } else if (const std::vector<Line> threes = facts.blocked_threes(); !threes.empty()) {
    all.push_back(of_mover(says::blocks_three, lines_of(opponent, threes, 1)));
  }
  if (const std::optional<Explanation> made = attack()) {
    // A three need not be blocked by someone who wins first.
    all.insert(facts.threats().size() > 1 ? all.begin() : all.end(), *made);
  }
  return all;
}

Explanation MoveWords::ending() const {
  const Facts& facts = *facts_;
  if (facts.outcome == Outcome::Draw) {
    return of_mover(facts.third_time ? says::repeats : says::draws);
  }
  if (!facts.wins() && facts.boards) return of_mover(says::has_fewer_boards);
  if (facts.uncovers) return of_mover(says::uncovers_line, line_of(other(facts.mover), facts.made));
  return of_mover(facts.wins() ? says::wins : says::makes_losing_line,
                  line_of(facts.mover, facts.made));
}

Explanation MoveWords::block(const WinningMove& win) const {
  const Annotations blocked = line_of(other(facts_->mover), win.line);
  const std::span<const WinningMove> threats = facts_->threats();
  if (threats.empty()) return of_mover(says::blocks, blocked);
  if (threats.size() > 1) return of_mover(says::blocks_and_forks, blocked + fork_of(*facts_));
  return of_mover(says::blocks_and_threatens, blocked + wins_of(facts_->mover, threats));
}

// The strongest threat that it makes.
std::optional<Explanation> MoveWords::attack() const {
  const Facts& facts = *facts_;
  const std::span<const WinningMove> wins = facts.threats();
  const std::vector<Line> threes = facts.new_threes();
  if (wins.size() > 1) {
    return of_mover(facts.is_open_four() ? says::makes_open_four : says::forks,
                    wins_of(facts.mover, wins.first(2)));
  }
  if (wins.size() + threes.size() > 1) {
    return of_mover(wins.empty() ? says::makes_double_three : says::makes_four_and_three,
                    fork_of(facts));
  }
  if (!wins.empty()) {
    return of_mover(facts.five_in_a_row ? says::makes_four : says::threatens,
                    wins_of(facts.mover, wins));
  }
  if (!threes.empty()) return of_mover(says::makes_three, lines_of(facts.mover, threes));
  if (facts.threatened_forks().empty()) return std::nullopt;
  return of_mover(says::threatens_fork, lines_of(facts.mover, facts.after[facts.mover].fork_lines) +
                                            cell_of(facts.threatened_forks().front()));
}

std::vector<Explanation> MoveWords::on_boards(const BoardFacts& boards) const {
  const Mark mover = facts_->mover;
  std::vector<Explanation> all;
  if (!boards.stopped.empty()) {
    all.push_back(
        of_mover(says::blocks_large_line, line_of(other(mover), boards.stopped[0].centres)));
  }
  if (!boards.made.empty()) {
    all.insert(all.begin(), of_mover(says::wins_board, line_of(mover, boards.made), boards.board));
  } else if (!boards.blocked.empty()) {
    all.push_back(
        of_mover(says::blocks_in_board, line_of(other(mover), boards.blocked), boards.board));
  }
  for (const LargeLine& line : boards.threatened) {
    all.push_back(of_mover(says::threatens_large_line, line_of(mover, line.centres), line.needed));
  }
  if (boards.spoils) all.push_back(of_mover(says::spoils_board, {}, boards.board));
  for (const int board : boards.useless) {
    all.push_back(of_opponent(says::makes_board_useless, {}, board));
  }
  return all;
}

std::optional<Explanation> MoveWords::small_gain() const {
  const Facts& facts = *facts_;
  if (facts.boards && !facts.boards->pair.empty()) {
    return of_mover(says::pairs_in_board, line_of(facts.mover, facts.boards->pair),
                    facts.boards->board);
  }
  if (!facts.left().wins.empty() || !facts.left().forks.empty()) return std::nullopt;
  if (const std::vector<Line> twos = facts.blocked_twos(); !twos.empty()) {
    return of_mover(says::blocks_two, lines_of(other(facts.mover), twos, 1));
  }
  const std::vector<Line> twos = facts.new_twos();
  if (twos.empty()) return std::nullopt;
  return of_mover(says::makes_two, lines_of(facts.mover, twos, 1));
}

std::optional<Explanation> MoveWords::handover() const {
  if (!facts_->boards || facts_->outcome) return std::nullopt;
  const BoardFacts& boards = *facts_->boards;
  // Beside the loss of the game, a board is not worth a mention.
  if (boards.gives && facts_->left().wins.empty()) {
    return of_opponent(says::gives_board, wins_of(other(facts_->mover), {&*boards.gives, 1}),
                       Ultimate::board_of(boards.gives->move.to()));
  }
  return boards.sends_to ? of_opponent(says::sends, {}, *boards.sends_to)
                         : of_opponent(says::gives_free_move);
}

NarratedMove MoveWords::step() const {
  const std::vector<Explanation> all = effects();
  Explanation main = all.empty() ? small_gain().value_or(of_mover(says::plays)) : all.front();
  return {facts_->move, main.sentence, std::move(main.annotations)};
}

}  // namespace ttt
