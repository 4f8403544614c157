// Proves whether one side, the attacker, can force a win within so many plies. It knows no rule.
//
// One good move settles the attacker's turn, and one good reply the defender's. A bound on the
// plies ends every line, so this is right in games with cycles too.
#pragma once

#include "search/cache.hpp"
#include "search/general/board.hpp"
#include "search/questions.hpp"

namespace ttt {

template <SearchBoard Board>
class AndOrSearch {
 public:
  using Node = typename Board::Node;

  AndOrSearch(const Board& board, std::size_t memory) : board_(board), cache_(memory) {}

  // `attacks` is whether the attacker is to move. Nothing if the budget runs out.
  std::optional<Answer> wins_within(int plies, bool attacks, const Node& node, Budget& budget) {
    budget_ = &budget;
    Answer answer = search(plies, attacks, node, 0);
    // Where a move can lose by itself, not any will do.
    if (!attacks && !answer.wins && answer.move == Move()) {
      if (const RankedMoves moves(stack_, board_, node); moves.size() > 0) answer.move = moves[0];
    }
    return budget.ran_out() ? std::nullopt : std::optional(answer);
  }

 private:
  static constexpr int least_plies_to_look_up = 4;
  static constexpr int most_to_look_up = 8;

  struct Bounds {
    std::int16_t fails_within = 0;
    std::int16_t wins_within = INT16_MAX;
  };

  struct Entry {
    std::array<Bounds, 2> by_attacks{};
    Move move{};  // To be tried first. It may be that of a mirror image.
  };

  // Without the plies that the game does not have, or on which it cannot be won.
  [[nodiscard]] int useful(int plies, bool attacks, const Node& node) const {
    plies = std::min(plies, board_.plies_left(node));
    if (board_.last_mover() == LastMover::Either) return plies;
    const bool attacker_is_last = attacks == (plies % 2 == 1);
    return attacker_is_last == (board_.last_mover() == LastMover::Winner) ? plies : plies - 1;
  }

  // The board's own wins may take any number of plies.
  [[nodiscard]] bool is_unbounded(int plies, const Node& node) const {
    return plies + 1 >= board_.plies_left(node);
  }

  [[nodiscard]] std::optional<bool> foregone(int plies, bool attacks, const Node& node) const {
    const std::optional<bool> wins = board_.foregone(node, attacks);
    return wins.value_or(false) && !is_unbounded(plies, node) ? std::nullopt : wins;
  }

  // Out of budget, the answer means nothing.
  Answer search(int plies, bool attacks, const Node& node, int height) {
    if (const Move win = board_.winning_move(node); win != Move()) {
      return {attacks && plies > 0, win};
    }
    plies = useful(plies, attacks, node);
    if (plies <= 1) return {plies == 1 && !attacks && board_.is_stuck(node)};
    if (!budget_->spend()) return {};
    if (const std::optional<bool> wins = foregone(plies, attacks, node)) return {*wins};

    const typename Board::Key key = board_.key(node);
    const Entry* known = cache_.find(key);
    Entry entry = known != nullptr ? *known : Entry();
    Bounds& bounds = entry.by_attacks[attacks ? 1 : 0];
    // The root must name a move of its own.
    if (height > 0 && plies >= bounds.wins_within) return {true};
    if (height > 0 && plies <= bounds.fails_within) return {false};

    const std::uint64_t start = budget_->used();
    const Answer answer = try_moves(plies, attacks, node, entry.move, height);
    if (budget_->ran_out()) return {};
    (answer.wins ? bounds.wins_within : bounds.fails_within) = static_cast<std::int16_t>(plies);
    if (answer.move != Move()) entry.move = answer.move;
    cache_.store(key, entry, budget_->used() - start);
    return answer;
  }

  // A move that the board or the table already shows to be good enough, if any. Fetching all their
  // entries at once takes hardly longer than fetching one.
  [[nodiscard]] Move settled_move(const RankedMoves& moves, int plies, bool attacks,
                                  const Node& node) const {
    if (moves.size() < 2 || plies < least_plies_to_look_up) return {};
    std::array<typename Board::Key, most_to_look_up> keys;
    const int count = std::min(moves.size(), most_to_look_up);
    for (int i = 0; i < count; ++i) {
      const Node next = board_.after(node, moves[i]);
      if (foregone(plies, !attacks, next) == attacks) return moves[i];
      keys[i] = board_.key(next);
      cache_.prefetch(keys[i]);
    }
    for (int i = 0; i < count; ++i) {
      const Entry* known = cache_.find(keys[i]);
      if (known == nullptr) continue;
      const Bounds bounds = known->by_attacks[attacks ? 0 : 1];
      if (attacks ? plies >= bounds.wins_within : plies <= bounds.fails_within) return moves[i];
    }
    return {};
  }

  Answer try_moves(int plies, bool attacks, const Node& node, Move first, int height) {
    if (attacks && is_unbounded(plies, node)) {
      const Move win = board_.forcing_win(node, height < 2 ? 3 : 1, *budget_);
      if (win != Move()) return {true, win};
    }
    const RankedMoves moves(stack_, board_, node, first);
    if (const Move known = settled_move(moves, plies - 1, attacks, node); known != Move()) {
      return {attacks, known};
    }
    for (int i = 0; i < moves.size() && !budget_->ran_out(); ++i) {
      const Answer answer = search(plies - 1, !attacks, board_.after(node, moves[i]), height + 1);
      if (answer.wins == attacks) return {attacks, moves[i]};
    }
    return {!attacks};
  }

  const Board& board_;
  Cache<typename Board::Key, Entry> cache_;
  MoveStack stack_;
  Budget* budget_ = nullptr;
};

}  // namespace ttt
