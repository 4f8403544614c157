#include "search/grid/threats.hpp"

namespace ttt {
namespace {

// The plies that a win takes at least, from the attacker's move, if that move is:
constexpr int by_fork = 3;
constexpr int by_three = 5;
constexpr int by_quiet_move = 7;

constexpr int any_plies = max_cells + 1;

}  // namespace

std::uint64_t Threats::Key::hash() const {
  auto hash = static_cast<std::uint64_t>(attacks);
  for (const std::uint64_t word : attacker.words) hash = hash_step(hash, word);
  for (const std::uint64_t word : defender.words) hash = hash_step(hash, word);
  return hash;
}

std::optional<Answer> Threats::find_win(Mark side, const Grid::Position& position, Budget& budget) {
  // Iterative deepening, so that short wins come first. Fours leave one reply each, so they are
  // followed to the end, in long strides, before any three is tried.
  for (const Attacks attacks : {Attacks::Fours, Attacks::FoursAndThrees}) {
    for (int plies = by_three + 1; plies < any_plies;
         plies += attacks == Attacks::Fours ? plies : 2) {
      lines_cut_short_ = 0;
      const std::optional<Answer> answer = search(attacks, plies, side, position, budget);
      if (!answer || answer->wins) return answer;
      if (lines_cut_short_ == 0) break;
    }
  }
  return std::nullopt;
}

std::optional<Answer> Threats::wins_within(int plies, Mark side, const Grid::Position& position,
                                           Budget& budget) {
  return search(Attacks::Any, plies, side, position, budget);
}

std::optional<Answer> Threats::search(Attacks attacks, int plies, Mark side,
                                      const Grid::Position& position, Budget& budget) {
  board_.go_to(position.marks);
  attacker_ = side;
  attacks_ = attacks;
  budget_ = &budget;
  const bool attacking = position.to_move == side;
  // A side can win only on its own move, so round `plies` down to end on one.
  if ((plies % 2 == 1) != attacking) --plies;
  const Answer answer = attacking ? attack(plies) : defend(plies);
  return answer.wins || !budget.ran_out() ? std::optional(answer) : std::nullopt;
}

Answer Threats::out_of_plies() {
  ++lines_cut_short_;
  return {};
}

Grid::Cells Threats::attacking_cells(int plies) const {
  if (attacks_ == Attacks::Any && plies >= by_quiet_move) return board_.empty();
  Grid::Cells cells = board_.fours(attacker_);
  if (attacks_ == Attacks::Fours) return cells;
  // A fork takes two windows that lack two marks. A three must make those that are not there yet.
  const Pattern least = cells.any() ? pattern::three : pattern::open_three;
  board_.empty().for_each([&](int cell) {
    for (const BySide<Pattern> line : board_.patterns(cell)) {
      if (line[attacker_] >= least) cells.add(cell);
    }
  });
  return cells;
}

// Patterns rise with strength, and their squares let one strong line outweigh several weak ones.
Move Threats::take_strongest(Grid::Cells& cells) const {
  int best = 0;
  int highest = -1;
  cells.for_each([&](int cell) {
    int strength = 0;
    for (const BySide<Pattern> line : board_.patterns(cell)) {
      strength += (line[Mark::X] * line[Mark::X]) + (line[Mark::O] * line[Mark::O]);
    }
    if (strength > highest) best = cell;
    highest = std::max(highest, strength);
  });
  cells.remove(best);
  return Move::place(best);
}

// Whether the attacker, to move, wins within `plies`. Out of budget, the answer is no.
Answer Threats::attack(int plies) {
  if (board_.fives(attacker_).any()) return {true, Move::place(board_.fives(attacker_).first())};
  if (plies < by_fork || !budget_->spend()) return out_of_plies();
  const Grid::Cells dangers = board_.fives(other(attacker_));
  if (dangers.any()) return dangers.count() == 1 ? try_attacks(dangers, plies) : Answer{};
  if (board_.forks(attacker_).any()) return {true, Move::place(board_.forks(attacker_).first())};
  if (plies < by_three) return out_of_plies();
  Grid::Cells cells = attacking_cells(plies);
  // A move that ignores the defender's fork loses to it, unless it is a four.
  if (board_.forks(other(attacker_)).any()) cells &= board_.candidates(attacker_);
  if (!cells.any()) return {};

  const Key key{board_.marks()[attacker_], board_.marks()[other(attacker_)], attacks_};
  const StoredAttack* known = cache_.find(key);
  StoredAttack entry = known != nullptr ? *known : StoredAttack{};
  if (plies >= entry.wins_within) return {true, entry.move};
  if (plies <= entry.fails_within) {
    return entry.fails_within < any_plies ? out_of_plies() : Answer{};
  }
  const std::uint64_t start = budget_->used();
  const std::uint64_t cut_short = lines_cut_short_;
  const Answer answer = try_attacks(cells, plies);
  if (budget_->ran_out()) return answer;
  if (answer.wins) {
    entry.wins_within = static_cast<std::int16_t>(plies);
    entry.move = answer.move;
  } else {
    // With more plies Attacks::Any has more moves too.
    const bool for_good = lines_cut_short_ == cut_short && attacks_ != Attacks::Any;
    entry.fails_within = static_cast<std::int16_t>(for_good ? any_plies : plies);
  }
  cache_.store(key, entry, budget_->used() - start);
  return answer;
}

Answer Threats::try_attacks(Grid::Cells cells, int plies) {
  while (cells.any()) {
    const Move move = take_strongest(cells);
    board_.add(attacker_, move.to());
    const bool wins = defend(plies - 1).wins;
    board_.undo();
    if (wins) return {true, move};
    if (!budget_->spend()) break;
  }
  return {};
}

// Whether the attacker wins within `plies`, with the defender to move.
Answer Threats::defend(int plies) {
  const Mark defender = other(attacker_);
  if (board_.fives(defender).any()) return {false, Move::place(board_.fives(defender).first())};
  if (plies < 2) return out_of_plies();
  Grid::Cells cells = board_.fives(attacker_);
  if (cells.any()) {
    if (cells.count() > 1) return {true};
  } else if (board_.forks(attacker_).any()) {
    if (plies <= by_fork) return out_of_plies();
    cells = board_.candidates(defender);
  } else if (plies > by_three && attacks_ == Attacks::Any && board_.empty().any()) {
    cells = board_.empty();
  } else {
    return {};
  }

  while (cells.any()) {
    const Move move = take_strongest(cells);
    board_.add(defender, move.to());
    const bool wins = attack(plies - 1).wins;
    board_.undo();
    if (!wins) return {false, move};
  }
  return {true};
}

}  // namespace ttt
