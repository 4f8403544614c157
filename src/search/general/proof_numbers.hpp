// Looks for a win where threats decide the game, by depth-first proof-number search.
//
// It goes where the fewest positions seem left to prove, and a chain of threats ends a line. Every
// move of the defender's is answered, so a win that it finds is proven. Of the attacker's it tries
// only a few, so to find none proves nothing.
#pragma once

#include "search/general/threat_chains.hpp"

namespace ttt {

class ProofNumberSearch {
 public:
  using Cells = Bits<1>;
  using Board = LineBoard<Cells>;
  using Node = Board::Node;

  ProofNumberSearch(const Board& board, std::size_t memory)
      : board_(board), cache_(memory), chains_{ThreatChains(board), ThreatChains(board)} {}

  // If it finds that the attacker wins: the attacker's move, or none on the defender's turn. The
  // mover must have no win at once.
  std::optional<Move> find_win(bool attacks, const Node& node, Budget& budget) {
    budget_ = &budget;
    if (attacks && chains_[1].find(node, effort_to_win, budget)) return chains_[1].first_move();
    Step root{{}, {}, {board_.key(node), attacks}};
    const Move move = search(node, root, {endless, endless});
    if (budget.ran_out() || (attacks ? root.numbers.succeed : root.numbers.fail) != 0) return {};
    return attacks ? move : Move();
  }

 private:
  // About how many positions must be settled to show that the mover gets its way, or does not.
  struct Numbers {
    std::int32_t succeed = 0;
    std::int32_t fail = 0;
  };

  struct Key {
    Board::Key position;
    bool attacks = false;

    bool operator==(const Key&) const = default;
    [[nodiscard]] std::uint64_t hash() const { return position.hash(); }
  };

  // A move, and the position after it.
  struct Step {
    Move move;
    Numbers numbers;
    Key key{};
  };

  static constexpr std::int32_t endless = INT32_MAX / 4;
  static constexpr Numbers success = {0, endless};
  static constexpr Numbers failure = {endless, 0};

  // These and the first guesses were chosen by the node counts of Qubic's openings.
  static constexpr int effort_to_win = 3;
  static constexpr int effort_to_probe = 2;
  static constexpr int most_quiet_moves = 8;

  // Goes on until one of the position's numbers reaches its limit, and returns the best move.
  Move search(const Node& node, Step& here, Numbers limits) {
    const std::uint64_t start = budget_->used();
    std::vector<Step> steps = steps_from(node, here.key.attacks);
    const auto is_easier = [](const Step& a, const Step& b) {
      return a.numbers.fail < b.numbers.fail;
    };
    while (budget_->spend()) {
      here.numbers = numbers_of(steps);
      const auto best = std::min_element(steps.begin(), steps.end(), is_easier);
      if (here.numbers.succeed >= limits.succeed || here.numbers.fail >= limits.fail) {
        cache_.store(here.key, here.numbers, budget_->used() - start);
        return steps.empty() ? Move() : best->move;
      }
      // The best move is followed well past the next best, since each change of course costs time.
      std::int32_t patience = limits.succeed;
      for (const Step& step : steps) {
        if (&step != &*best) patience = std::min(patience, (step.numbers.fail * 3 / 2) + 1);
      }
      search(board_.after(node, best->move), *best,
             {limits.fail - here.numbers.fail + best->numbers.succeed, patience});
    }
    return {};
  }

  static Numbers numbers_of(const std::vector<Step>& steps) {
    Numbers numbers = failure;
    for (const Step& step : steps) {
      numbers.succeed = std::min(numbers.succeed, step.numbers.fail);
      numbers.fail = std::min(numbers.fail + step.numbers.succeed, endless - 1);
    }
    return numbers.succeed == 0 ? success : numbers;
  }

  // Without mirror images, and without the moves that are known to fail.
  std::vector<Step> steps_from(const Node& node, bool attacks) {
    std::vector<Step> steps;
    const RankedMoves moves(stack_, board_, node);
    int quiet = 0;
    for (int i = 0; i < moves.size() && (!attacks || quiet < most_quiet_moves); ++i) {
      const Node next = board_.after(node, moves[i]);
      if (chains_[attacks ? 0 : 1].still_wins(next, *budget_)) continue;
      const Key key{board_.key(next), !attacks};
      const Numbers numbers = numbers_for(next, key, quiet);
      if (numbers.fail == 0) return {{moves[i], numbers, key}};
      const auto is_image = [&key](const Step& step) { return step.key == key; };
      if (numbers.succeed == 0 || std::any_of(steps.begin(), steps.end(), is_image)) continue;
      steps.push_back({moves[i], numbers, key});
      if (board_.is_quiet(next)) ++quiet;
    }
    return steps;
  }

  Numbers numbers_for(const Node& node, const Key& key, int place) {
    if (const Numbers* known = cache_.find(key)) return *known;
    const Numbers numbers = first_guess(node, key.attacks, place);
    if (!budget_->ran_out()) cache_.store(key, numbers, 1);
    return numbers;
  }

  // `place` is how many quiet moves came before the one that led here.
  Numbers first_guess(const Node& node, bool attacks, int place) {
    if (!board_.foregone(node, attacks).value_or(true)) return attacks ? failure : success;
    if (attacks) return chains_[1].find(node, effort_to_win, *budget_) ? success : Numbers{4, 1};
    if (chains_[0].find(node, effort_to_probe, *budget_)) return success;
    // The best moves keep the threats in hand, and would win if the defender passed.
    const Node passed = Board::passed(node);
    const bool is_pressing =
        board_.is_quiet(node) && (chains_[1].still_wins(passed, *budget_) ||
                                  chains_[1].find(passed, effort_to_probe, *budget_));
    return {1, (is_pressing ? 8 : 100) * (1 + place)};
  }

  const Board& board_;
  Cache<Key, Numbers> cache_;
  std::array<ThreatChains<Cells>, 2> chains_;  // The defender's, and the attacker's.
  MoveStack stack_;
  Budget* budget_ = nullptr;
};

}  // namespace ttt
