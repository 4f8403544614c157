// A depth-first search, cut short by the arguments in this folder's other files, and by zones.
//
// Each result comes with a zone: cells such that the winner of the argument still wins if the loser
// is given every other empty cell. When a move has failed, so do all moves outside its zone, since
// each gives the loser less than that. Where a threat decides, a gift of cells might finish one of
// the loser's own lines first, so the zone also takes enough of each to keep it too slow.
#pragma once

#include <memory>

#include "search/budget.hpp"
#include "search/proof/dominance.hpp"
#include "search/proof/forks.hpp"
#include "search/proof/nested_lines.hpp"
#include "search/proof/order.hpp"
#include "search/proof/pairing.hpp"
#include "search/proof/potential.hpp"
#include "search/proof/shared_table.hpp"
#include "search/proof/shortcuts.hpp"
#include "search/proof/symmetry.hpp"

namespace ttt {

// One thread's search.
template <class Cells>
class FieldSearch {
 public:
  struct Result {
    Cells zone{};
    bool wins = false;  // For the attacker.
    Move move{};
  };

  // This is the whole position: a window within `attack` is one of the attacker's live lines, or
  // holds one. Positions that differ only in marks that no longer matter share a key.
  struct Key {
    Cells attack;
    Cells defence;
    Cells empty;
    bool attacker_moves = false;

    bool operator==(const Key&) const = default;

    [[nodiscard]] std::uint64_t hash() const {
      std::uint64_t hash = attacker_moves ? 1 : 0;
      for (const Cells* cells : {&attack, &defence, &empty}) {
        for (const std::uint64_t word : cells->words) hash = hash_step(hash, word);
      }
      return hash;
    }
  };

  struct Shared {
    Symmetries symmetries;
    SharedTable<Key, Result> table;
    BusyMoves busy{};
  };

  // It gives up if it gets more than `deepest` moves from the root.
  FieldSearch(Shared& shared, const Shortcuts& shortcuts, int deepest)
      : shared_(&shared), use_(shortcuts), deepest_(deepest) {}

  // The most that one search takes beside the shared table, on a board with so many lines.
  static std::size_t workspace_bytes(std::size_t lines, int deepest) {
    const std::size_t per_level = sizeof(Level) + (2 * lines * sizeof(LiveLine<Cells>));
    return sizeof(FieldSearch) + ((deepest + 1) * per_level);
  }

  // Whether the attacker wins. Out of budget, the result means nothing.
  Result run(const ProofField<Cells>& root, Symmetries::Set symmetries, Budget& budget) {
    budget_ = &budget;
    level(0).field = root;
    return search(0, symmetries);
  }

 private:
  // What a node works with. On a large board it is too big for the stack of a thread or a browser.
  struct Level {
    ProofField<Cells> field;
    Dominance<Cells> dominance;
  };

  // How long to look for a pairing, by the times of 8,7,5 and 8,4,4. It pays less where the
  // defender has lines, since threats decide most of that game.
  static int pairing_steps(const ProofField<Cells>& field) {
    return field.defence.empty() ? 135 : 15;
  }

  Level& level(int depth) {
    if (depth == std::ssize(levels_)) levels_.push_back(std::make_unique<Level>());
    return *levels_[depth];
  }

  Result try_move(int depth, int cell, Symmetries::Set symmetries) {
    level(depth).field.play(cell, level(depth + 1).field);
    return search(depth + 1, shared_->symmetries.fixing(symmetries, cell));
  }

  // Whether the attacker wins the field at `depth`. This part settles threats to win at once.
  Result search(int depth, Symmetries::Set symmetries) {
    const ProofField<Cells>& field = level(depth).field;
    const bool attacking = field.attacker_moves;
    if (depth > deepest_) budget_->give_up();
    if (field.attack.empty() || !budget_->spend()) return {};
    if (const Cells own = field.last_cells(field.own()); own.any()) {
      const Cells zone = field.guarded(Cells::of(own.first()), field.others(), 1);
      return {zone, attacking, Move::place(own.first())};
    }
    const Cells threats = field.last_cells(field.others());
    if (!threats.any()) return search_quiet(depth, symmetries);

    const int block = threats.first();
    Result result{threats, !attacking};
    if (threats == Cells::of(block)) result = try_move(depth, block, symmetries);
    result.zone |= threats;
    if (result.wins != attacking) result.zone = field.guarded(result.zone, field.own(), 2);
    result.move = Move::place(block);
    return result;
  }

  Result search_quiet(int depth, Symmetries::Set symmetries) {
    ProofField<Cells>& field = level(depth).field;
    if (const Forks<Cells> forks(field.own(), field.empty); use_.forks && forks.moves.any()) {
      return {field.guarded(forks.cells, field.others(), 2), field.attacker_moves,
              Move::place(forks.moves.first())};
    }
    if (use_.nested_lines) drop_nested_lines(field);
    Dominance<Cells>& dominance = level(depth).dominance;
    Cells twins;
    while (!field.attack.empty()) {
      dominance.analyse(field);
      const Cells more = use_.twins ? dominance.twins() : Cells();
      if (!more.any()) break;
      twins |= more;
      field.empty -= more;
      std::erase_if(field.attack, [&](const auto& line) { return (line.cells & more).any(); });
    }
    Result result = field.attack.empty() ? Result{} : search_reduced(depth, symmetries);
    if (!result.wins) result.zone |= twins;
    return result;
  }

  Result search_reduced(int depth, Symmetries::Set symmetries) {
    const auto& [field, dominance] = level(depth);
    const Key key{covered_by(field.attack), covered_by(field.defence), dominance.live(),
                  field.attacker_moves};
    const Potential<Cells> potential(field);
    if (use_.potential && potential.stops_attacker()) {
      return {key.attack & key.empty, false, Move::place(potential.heaviest())};
    }
    if (const std::optional<Result> known = shared_->table.find(key)) return *known;

    const std::uint64_t start = budget_->used();
    const bool may_pair = use_.pairing && potential.is_low();
    std::optional<typename Pairing<Cells>::Strategy> pairs;
    if (may_pair && pairing_.look_at(field)) {
      // On the attacker's turn, the search before the defender's move has mostly failed already.
      const int steps = pairing_steps(field) / (field.attacker_moves ? 10 : 1);
      pairs = pairing_.find(!field.attacker_moves, {}, steps);
    }
    const Result result = pairs ? Result{pairs->cells, false, pairs->mark}
                                : play_on(depth, symmetries, key.hash(), may_pair);
    if (!budget_->ran_out()) shared_->table.store(key, result, budget_->used() - start);
    return result;
  }

  // A free threat is the only move that need be tried.
  Result play_on(int depth, Symmetries::Set symmetries, std::uint64_t hash, bool may_pair) {
    const auto& [field, dominance] = level(depth);
    const std::optional<int> threat =
        use_.free_threats && field.attacker_moves ? dominance.free_threat(field) : std::nullopt;
    if (!threat) return try_moves(depth, symmetries, hash, may_pair);
    const Result result = try_move(depth, *threat, symmetries);
    return {result.zone | Cells::of(*threat), result.wins, Move::place(*threat)};
  }

  // What is known of a node's moves so far.
  struct Tally {
    Cells unrefuted;
    Cells zone{};

    void refute(const Cells& moves, const Cells& refutation) {
      zone |= refutation;
      unrefuted &= refutation - moves;
    }
  };

  Result try_moves(int depth, Symmetries::Set symmetries, std::uint64_t hash, bool may_pair) {
    const ProofField<Cells>& field = level(depth).field;
    const Dominance<Cells>& dominance = level(depth).dominance;
    const MoveOrder<Cells> order(field);
    const Cells worth_trying = use_.dominance ? dominance.worth_trying() : dominance.live();
    Tally tally = use_.forks ? face_forks(field, dominance.live()) : Tally{dominance.live()};
    Cells put_off;
    for (bool first = true; (tally.unrefuted & worth_trying).any() && !budget_->ran_out();) {
      const Cells open = tally.unrefuted & worth_trying;
      if (depth == 0) note_progress(field, open);
      const bool has_choice = (open - put_off).any();
      const int cell = order.best_of(has_choice ? open - put_off : open);
      const auto images = shared_->symmetries.template orbit<Cells>(symmetries, cell);
      const std::uint64_t move_hash = hash_step(hash, images.first());
      // The first move often settles a node, so other threads help with that one.
      if (!first && has_choice && shared_->busy.has(move_hash)) {
        put_off.add(cell);
        continue;
      }
      shared_->busy.add(move_hash);
      const Result result = try_move(depth, cell, symmetries);
      shared_->busy.remove(move_hash);
      if (result.wins == field.attacker_moves) {
        return {result.zone | Cells::of(cell), result.wins, Move::place(cell)};
      }
      tally.refute(images, use_.zones ? result.zone : field.empty);
      if (std::exchange(first, false) && field.attacker_moves && may_pair) {
        refute_by_pairing(field, order, worth_trying, tally);
      }
    }
    // A move was skipped only because another cell dominates it, so that cell joins the zone.
    tally.unrefuted.for_each([&](int cell) {
      const Cells stand_ins = dominance.dominators(cell) & worth_trying;
      if (stand_ins.any() && !(stand_ins & tally.zone).any()) tally.zone.add(stand_ins.first());
    });
    return {symmetries == 0 ? tally.zone : field.empty, !field.attacker_moves};
  }

  // Leaves of `moves` those that do not lose to a fork.
  static Tally face_forks(const ProofField<Cells>& field, const Cells& moves) {
    const Forks<Cells> forks(field.others(), field.empty);
    if (!forks.moves.any()) return {moves};
    return {moves & (forks.spoilers | Forks<Cells>(field.own(), field.empty).threats),
            field.guarded(forks.cells, field.own(), 3)};
  }

  // Most of the attacker's moves leave a pairing, and much the same one. Mending it for each of
  // them is many times faster than making each a node.
  void refute_by_pairing(const ProofField<Cells>& field, const MoveOrder<Cells>& order, Cells moves,
                         Tally& tally) {
    if (!pairing_.look_at(field)) return;
    while ((moves &= tally.unrefuted).any() && budget_->spend()) {
      const Cells move = Cells::of(order.best_of(moves));
      moves -= move;
      if (!pairing_.find(true, move, pairing_steps(field) / 3)) continue;
      const auto [spare, needed] = pairing_.slack(field.empty);
      tally.unrefuted -= spare;
      tally.zone |= needed;
    }
  }

  void note_progress(const ProofField<Cells>& field, const Cells& open) {
    budget_->note({(field.empty - open).count(), field.empty.count()});
  }

  Shared* shared_;
  Shortcuts use_;
  int deepest_;
  std::vector<std::unique_ptr<Level>> levels_;
  Pairing<Cells> pairing_;
  Budget* budget_ = nullptr;
};

}  // namespace ttt
