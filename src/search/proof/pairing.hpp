// Pairing strategies.
//
// Suppose that each of the attacker's lines holds a pair of empty cells, and no two pairs share a
// cell; one pair may serve many lines. The defender answers a move in a pair with its partner, and
// so gets a mark in every line. That holds in any position, whoever is to move. A defender who is
// to move also has one mark to place at once, and the lines through that need no pair.
//
// The pairs are found by local search (min-conflicts, with a tabu): give a pair to a line that has
// none, taking its cells from other pairs if need be, and repeat. Each search starts from the pairs
// of the last, which mostly still fit. It may miss a pairing, but never gives a false one.
//
// A pair can give up either of its cells for a spare one that all its lines hold, and the cell that
// it gives up is then spare in turn. So one pairing shows many others, each without one cell.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/move_list.hpp"
#include "search/proof/field.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

template <class Cells>
class Pairing {
 public:
  struct Strategy {
    Cells cells;  // Of the pairs and the mark.
    Move mark;    // None if the pairs are enough.
  };

  // Takes up a new position. False if it has too many lines for there to be hope.
  bool look_at(const ProofField<Cells>& field) {
    if (field.attack.size() > open_.size()) return false;
    through_.fill(0);
    all_ = follows_ = 0;
    for (std::size_t i = 0; i < field.attack.size(); ++i) {
      const Lines line = Lines{1} << i;
      open_[i] = field.attack[i].cells & field.empty;
      open_[i].for_each([&](int cell) { through_[cell] |= line; });
      all_ |= line;
      if (field.continues_a_run(i)) follows_ |= line;
    }
    const Cells old = std::exchange(used_, {});
    old.for_each([this](int cell) { served_[cell] = 0; });
    odd_ = twice_ = 0;
    mark_ = -1;
    old.for_each([this](int cell) {
      const int partner = partner_[cell];
      if (cell < partner && (through_[cell] & through_[partner]) != 0) join(cell, partner);
    });
    return true;
  }

  // A strategy in which the attacker may have `given` too, if so many steps find one.
  std::optional<Strategy> find(bool defender_moves, const Cells& given, int steps) {
    given.for_each([this](int cell) { release(cell); });
    clock_ += tabu_steps;
    for (; unserved() != 0; ++clock_) {
      if (steps-- == 0 || !serve_a_line(defender_moves, given)) return std::nullopt;
    }
    Cells(used_).for_each([this](int cell) {
      if (served_only_by(cell) == 0) release(cell);
    });
    return Strategy{used_, mark_ < 0 ? Move() : Move::place(mark_)};
  }

  struct Slack {
    Cells spare;   // Without any one of these, there is still a strategy.
    Cells needed;  // All the cells of those strategies.
  };

  // For the strategy that find() has just given.
  [[nodiscard]] Slack slack(const Cells& empty) const {
    std::array<Cells, Cells::capacity> rooms;  // Where each pair may move to, by its first cell.
    Cells stuck;
    Lines left = all_ & ~(mark_ < 0 ? 0 : served_[mark_]);
    used_.for_each([&](int cell) {
      if (partner_[cell] <= cell) return;
      rooms[cell] = empty;
      for (Lines own = served_[cell] & left; own != 0; own &= own - 1) {
        rooms[cell] &= open_[std::countr_zero(own)];
      }
      left &= ~served_[cell];
      stuck.add(cell);
    });
    Slack slack{empty - used_, used_};
    for (Cells before; stuck != before;) {
      before = stuck;
      before.for_each([&](int cell) {
        const Cells way_out = rooms[cell] & slack.spare;
        if (!way_out.any()) return;
        if (!(way_out & slack.needed).any()) slack.needed.add(way_out.first());
        slack.spare |= Cells::of(cell) | Cells::of(partner_[cell]);
        stuck.remove(cell);
      });
    }
    return slack;
  }

 private:
  using Lines = std::uint64_t;  // Bit n is the attacker's nth line.

  // What a step costs, by the node counts of 7,7,5, 9,6,5 and 8,7,5. Chance adds up to 7 for a
  // cell.
  static constexpr int per_run = 16;
  static constexpr int per_tabu_cell = 12;
  static constexpr int tabu_steps = 10;

  struct Candidate {
    int cell;
    int penalty;
    Lines waiting;  // The lines that have no pair once this cell is taken from its own.
  };

  [[nodiscard]] Lines unserved() const { return all_ & ~(odd_ | twice_); }
  [[nodiscard]] Lines served_only_by(int cell) const { return served_[cell] & ~twice_; }

  // A product, since a branch here could not be predicted.
  [[nodiscard]] int penalty_until(std::int64_t end_of_tabu) const {
    return per_tabu_cell * static_cast<int>(end_of_tabu > clock_);
  }

  // Lines that overlap along one row, column or diagonal count as one, since one pair may do.
  [[nodiscard]] int count_runs(Lines lines) const {
    // A population count by hand: the portable build has no instruction for it, only a slow call.
    Lines bits = lines & ~((lines << 1U) & follows_);
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >>
                            56U);
  }

  // Makes a pair, or the mark if the two cells are one.
  void join(int a, int b) {
    const Lines lines = served_[a] = served_[b] = through_[a] & through_[b];
    twice_ ^= odd_ & lines;
    odd_ ^= lines;
    partner_[a] = b;
    partner_[b] = a;
    used_ |= Cells::of(a) | Cells::of(b);
    if (a == b) mark_ = a;
  }

  void release(int cell) {
    if (served_[cell] == 0) return;
    odd_ ^= served_[cell];
    twice_ ^= odd_ & served_[cell];
    served_[cell] = served_[partner_[cell]] = 0;
    used_ -= Cells::of(cell) | Cells::of(partner_[cell]);
    if (cell == mark_) mark_ = -1;
  }

  // One step, for a random line without a pair. False if that line has no room for one.
  bool serve_a_line(bool may_mark, const Cells& given) {
    const Lines waiting = unserved();
    std::uint64_t chance = random_.next();
    const int turn = static_cast<int>(chance % 64);
    const int line = (std::countr_zero(std::rotr(waiting, turn)) + turn) % 64;
    int count = 0;
    (open_[line] - given).for_each([&](int cell) {
      chance = std::rotl(chance, 3);
      const int penalty = static_cast<int>(chance % 8) + penalty_until(tabu_[cell]);
      candidates_[count++] = {cell, penalty, waiting | served_only_by(cell)};
    });

    // The cost is in the high bits and the cells in the low ones, so the minimum needs no branch.
    constexpr int radix = 512;
    int best = INT32_MAX;
    const auto consider = [&](const Candidate& a, const Candidate& b) {
      const Lines left = (a.waiting | b.waiting) & ~(through_[a.cell] & through_[b.cell]);
      const int cost = (per_run * count_runs(left)) + a.penalty + b.penalty;
      best = std::min(best, (((cost * radix) + a.cell) * radix) + b.cell);
    };
    const Lines marked = mark_ < 0 ? 0 : served_only_by(mark_);
    const int mark_penalty = penalty_until(mark_tabu_);
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j < i; ++j) consider(candidates_[i], candidates_[j]);
      if (may_mark) consider(candidates_[i], {candidates_[i].cell, mark_penalty + 3, marked});
    }
    if (best == INT32_MAX) return false;

    const int a = best / radix % radix;
    const int b = best % radix;
    release(a);
    release(b);
    if (a == b && mark_ >= 0) release(mark_);
    join(a, b);
    tabu_[a] = tabu_[b] = clock_ + tabu_steps;
    if (a == b) mark_tabu_ = clock_ + tabu_steps;
    return true;
  }

  template <class T>
  using ByCell = std::array<T, Cells::capacity>;

  // The position.
  std::array<Cells, 64> open_;  // Each line's empty cells.
  ByCell<Lines> through_{};
  Lines all_ = 0;
  Lines follows_ = 0;  // Those that share two cells with the line before.

  // The pairs so far. `odd_` and `twice_` are the two bits of each line's count of them.
  Cells used_;
  ByCell<int> partner_{};
  ByCell<Lines> served_{};
  int mark_ = -1;
  Lines odd_ = 0;
  Lines twice_ = 0;

  // The search. A cell that has just been placed is tabu for a while, so that it does not circle.
  std::int64_t clock_ = 0;
  ByCell<std::int64_t> tabu_{};
  std::int64_t mark_tabu_ = 0;
  std::array<Candidate, max_side> candidates_{};
  Random random_{0};
};

}  // namespace ttt
