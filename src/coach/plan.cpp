#include "coach/plan.hpp"

#include "game/book.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr std::size_t longest_plan = 60;
constexpr std::size_t memory_for_a_step = std::size_t{4} << 20U;
constexpr std::uint64_t nodes_for_a_defence = 2000;

// How easy a move is to explain. Blocks, and moves that leave the opponent little choice, are easy.
int clarity(const Facts& facts) {
  if (facts.replies) return -static_cast<int>(facts.replies->safe.size());
  return (4 * static_cast<int>(facts.threats().size())) + (facts.blocked() != nullptr ? 2 : 0) +
         (facts.threatened_forks().empty() ? 0 : 1);
}

// Plays a win out, one step at a time.
class Playout {
 public:
  Playout(const Game& game, const Rating& rating, Budget* budget)
      : game_(game), known_(rating.line), budget_(budget) {
    const Mark mover = game.to_move();
    plan_.winner = rating.evaluation.value == Value::Win ? mover : other(mover);
    // Limit the length, since a search may find a slower win than the one that was proven.
    length_ = rating.evaluation.plies.value_or(longest_plan);
    play(rating.move);
  }

  Plan run() && {
    while (!game_.outcome() && plan_.steps.size() < length_) {
      const std::optional<Move> move = next_move();
      if (!move) break;
      known_ = !known_.empty() && known_.front() == move ? known_.subspan(1) : known_.first(0);
      play(*move);
    }
    return std::move(plan_);
  }

 private:
  void play(Move move) {
    plan_.steps.push_back(game_.state().facts(move));
    game_.play(move);
  }

  Engine& engine() {
    if (!engine_) engine_ = game_.state().make_engine();
    return *engine_;
  }

  std::optional<Move> next_move() {
    const Facts& last = plan_.steps.back();
    const Prospects& own = last.left();
    const Prospects& others = last.after[last.mover];
    if (!own.wins.empty()) return own.wins.front().move;
    // Where marks move or pieces are chosen, there may be several blocks to choose from, or none.
    const Kind& kind = game_.state().kind();
    if (kind.can_repeat || !kind.shape.choices().empty()) {
      if (kind.solved) return clearest_best_move();
      return game_.to_move() == plan_.winner ? attack() : defence({});
    }
    if (!others.wins.empty()) return others.wins.front().move;
    if (!own.forks.empty()) return own.forks.front();
    if (kind.solved) return clearest_best_move();
    return game_.to_move() == plan_.winner ? attack() : defence(others.forks);
  }

  Move clearest_best_move() {
    Budget budget({});
    const std::vector<Rating> ratings = engine().rate_all_moves(game_, budget);
    Move clearest = ratings.front().move;
    std::optional<int> highest;
    for (const Rating& rating : ratings) {
      if (is_better(ratings.front().evaluation, rating.evaluation)) break;
      const int points = clarity(game_.state().facts(rating.move));
      if (points <= highest) continue;
      clearest = rating.move;
      highest = points;
    }
    return clearest;
  }

  std::optional<Move> attack() {
    if (!known_.empty()) return known_.front();
    if (const std::vector<Move> wins = book_moves(game_); !wins.empty()) return wins.front();
    if (budget_ == nullptr) return std::nullopt;
    Budget part(*budget_, 0.5);
    const Proof proof = engine().solve(game_, part, memory_for_a_step);
    return proof.value == Value::Win ? proof.move : std::nullopt;
  }

  // All defences lose, so a search may name any. A person would try one that meets the danger.
  std::optional<Move> defence(const std::vector<Move>& forks) {
    if (!known_.empty()) {
      const Facts facts = game_.state().facts(known_.front());
      const bool meets_it = forks.empty() || facts.left().forks.size() < forks.size();
      if (meets_it && facts.left().wins.empty()) return known_.front();
    }
    if (!forks.empty() && !game_.state().loses_in_one(forks.front())) return forks.front();
    if (budget_ != nullptr && budget_->remains()) {
      Budget part(*budget_, 0.25, nodes_for_a_defence);
      Random random(0);
      return engine().best_moves(game_, part, random).front();
    }
    // Among the many quiet moves of a wide board, any one would look absurd.
    const Shape shape = game_.state().kind().shape;
    const Facts& last = plan_.steps.back();
    const bool has_few_moves =
        last.boards || last.replies || shape.pieces != Pieces::Own || shape.falls;
    return has_few_moves ? std::optional(game_.state().sensible_moves()[0]) : std::nullopt;
  }

  Game game_;
  std::span<const Move> known_;  // What is left of the rating's line, while the plan follows it.
  Budget* budget_;
  std::size_t length_ = 0;
  std::unique_ptr<Engine> engine_;
  Plan plan_;
};

void find_ending(Plan& plan) {
  const std::vector<Facts>& steps = plan.steps;
  const std::size_t last = steps.size() - 1;
  if (steps[last].outcome != win_for(plan.winner)) return;
  if (steps[last].mover != plan.winner && last > 0) {
    if (!steps[last - 1].replies) return;  // The loser ended it in some other way.
    plan.decisive_step = last - 1;
    plan.ending = Ending::NoSafeCell;
  } else if (last < 2) {
    plan.decisive_step = last;
    plan.ending = Ending::AtOnce;
  } else {
    plan.decisive_step = last - 2;
    const std::size_t ways = steps[plan.decisive_step].after[plan.winner].wins.size();
    const bool blocks = steps[last - 1].blocked() != nullptr;
    if (ways == 1) {
      plan.ending = blocks ? Ending::BlockOpensAnother : Ending::OutOfReach;
    } else {
      plan.ending = ways == 0 ? Ending::MustGiveWay : Ending::Fork;
    }
  }
}

std::optional<std::size_t> find_fork(const Plan& plan) {
  for (std::size_t i = plan.first_attack(); i < plan.steps.size(); i += 2) {
    const Facts& step = plan.steps[i];
    if (step.threats().size() + step.new_threes().size() > 1) return i;
    if (step.threats().empty()) break;
  }
  return std::nullopt;
}

}  // namespace

Plan plan_of(const Game& game, const Rating& rating, Budget* budget) {
  Plan plan = Playout(game, rating, budget).run();
  find_ending(plan);
  plan.fork = find_fork(plan);
  return plan;
}

}  // namespace ttt
