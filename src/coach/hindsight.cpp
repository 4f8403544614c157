#include "coach/hindsight.hpp"

#include "base/contains.hpp"
#include "game/book.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr std::size_t memory_per_search = std::size_t{16} << 20U;
constexpr std::size_t longest_carried_line = 30;

bool is_guess(const Rating& rating) { return rating.evaluation.value == Value::Unknown; }

Proof try_to_solve(const Game& game, Budget& budget, double share) {
  Budget part(budget, share);
  return game.state().make_engine()->solve(game, part, memory_per_search);
}

void settle(Rating& rating, Value value, std::optional<Move> reply = std::nullopt) {
  rating.evaluation = proven(value);
  rating.line.clear();
  if (reply) rating.line.push_back(*reply);
}

}  // namespace

std::vector<Rating> rate_moves(const Game& game, Budget& budget, double share) {
  Budget part(budget, share);
  std::vector<Rating> ratings = game.state().make_engine()->rate_all_moves(game, part);
  // The books hold proofs that take too long to find again.
  const std::vector<Move> wins = book_moves(game);
  const bool is_lost = is_lost_by_book(game);
  for (Rating& rating : ratings) {
    if (is_guess(rating) && contains(wins, rating.move)) settle(rating, Value::Win);
    if (is_guess(rating) && is_lost) settle(rating, Value::Loss);
  }
  sort_best_first(ratings);
  return ratings;
}

// Distances are not carried: a win that was found late need not be the fastest. A win or a loss
// that the next position does not bear out becomes a guess, so that the two never disagree.
void carry_back(Move move, std::vector<Rating>& ratings, const std::vector<Rating>& next) {
  Rating& rating = rating_of(move, ratings);
  const Evaluation later = evaluate_position(next);
  const Value value = flipped(later.value);
  if (rating.evaluation.value == value && rating.evaluation.plies) return;
  if (rating.evaluation.value == Value::Draw && value == Value::Unknown) return;
  rating.evaluation = value == Value::Unknown ? estimated(1 - later.estimate) : proven(value);
  rating.line = next.front().line;
  rating.line.resize(std::min(rating.line.size(), longest_carried_line));
  rating.line.insert(rating.line.begin(), next.front().move);
  sort_best_first(ratings);
}

void carry_forward(const Rating& played, const Game& after, std::vector<Rating>& next,
                   Budget& budget) {
  const Value value = flipped(played.evaluation.value);
  if (value == Value::Unknown || evaluate_position(next).value == value) return;
  for (Rating& rating : next) {
    if (!is_guess(rating) || value == Value::Win) continue;
    if (value == Value::Loss) settle(rating, Value::Loss);
    rating.evaluation.estimate = std::min(rating.evaluation.estimate, 0.5);  // None of them wins.
  }
  if (value == Value::Win) {
    const Proof proof =
        played.line.empty() ? try_to_solve(after, budget, 0.1) : Proof{value, played.line.front()};
    if (proof.value == value && proof.move) settle(rating_of(*proof.move, next), value);
  }
  sort_best_first(next);
}

void look_deeper(const Game& game, Move move, std::vector<Rating>& ratings, Budget& budget) {
  if (!is_guess(rating_of(move, ratings))) return;
  Game after = game;
  after.play(move);
  if (after.outcome()) return;
  const Proof proof = try_to_solve(after, budget, 0.5);
  if (proof.value == Value::Unknown) return carry_back(move, ratings, rate_moves(after, budget, 1));
  settle(rating_of(move, ratings), flipped(proof.value), proof.move);
  sort_best_first(ratings);
}

void test_alternatives(const Game& game, Move played, std::vector<Rating>& ratings,
                       Budget& budget) {
  // A search that proves nothing uses its whole share, so these two constants bound the time.
  constexpr std::size_t most_survivors = 3;
  constexpr double share_per_search = 0.12;
  std::vector<Move> survivors;
  const auto is_untested = [&](const Rating& rating) {
    return is_guess(rating) && rating.move != played && !contains(survivors, rating.move);
  };
  while (ratings.size() > 1 && survivors.size() < most_survivors && budget.remains()) {
    const Rating& best = ratings[ratings.front().move == played ? 1 : 0];
    if (!is_untested(best)) break;
    const Move move = best.move;
    Budget part(budget, share_per_search);
    look_deeper(game, move, ratings, part);
    if (is_guess(rating_of(move, ratings))) survivors.push_back(move);
  }
  if (!survivors.empty()) std::erase_if(ratings, is_untested);
}

}  // namespace ttt
