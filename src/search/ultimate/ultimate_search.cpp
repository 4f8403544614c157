#include "search/ultimate/ultimate_search.hpp"

#include "search/ultimate/endgame.hpp"

namespace ttt {
namespace {

constexpr std::size_t endgame_memory = std::size_t{16} << 20U;

bool is_open(const Rating& rating) { return rating.evaluation.value == Value::Unknown; }

// Under the majority rule a lead holds more often than the network learnt from its careless games.
// This stretch of its S-curve was fitted by bench/calibration.cpp.
double calibrated(double score, const Ultimate& rules) {
  if (rules.tiebreak() != Ultimate::Tiebreak::Majority) return score;
  constexpr double stretch = 1.5;
  const double lead = (2 * score) - 1;
  return (1 + (stretch * lead / std::sqrt(1 + (((stretch * stretch) - 1) * lead * lead)))) / 2;
}

}  // namespace

std::vector<Rating> UltimateSearch::rate(History history, Budget& budget) {
  const Ultimate::Position& position = history.back();
  Endgame endgame(*rules_, endgame_memory);
  Questions questions(*rules_, endgame, position);
  std::vector<Rating> ratings = questions.blank_ratings(legal_moves(*rules_, position).span());
  questions.find_all(ratings, Endgame::is_near(position) ? 0.7 : 0.02, budget);

  // One tree would spend nearly all its time on the best move, so each move gets its own.
  auto open = std::count_if(ratings.begin(), ratings.end(), is_open);
  for (Rating& rating : ratings) {
    if (!is_open(rating)) continue;
    Budget part(budget, 1.0 / static_cast<double>(open--));
    Tree& tree = tree_at(played(*rules_, position, rating.move), part);
    tree.grow(part);
    const std::vector<Rating> replies = tree.ratings();
    const Evaluation theirs = evaluate_position(replies);
    rating.evaluation = theirs.value == Value::Unknown
                            ? estimated(calibrated(1 - theirs.estimate, *rules_))
                            : proven(flipped(theirs.value));
    rating.line = replies.front().line;
    rating.line.insert(rating.line.begin(), replies.front().move);
  }
  sort_best_first(ratings);
  return ratings;
}

std::vector<Move> UltimateSearch::rank(History history, Budget& budget, Random& /*random*/) {
  const Ultimate::Position& position = history.back();
  const MoveList moves = legal_moves(*rules_, position);
  if (moves.size() == 1) return {moves[0]};
  Endgame endgame(*rules_, endgame_memory);
  Questions questions(*rules_, endgame, position);
  std::vector<Rating> ratings = questions.blank_ratings(moves.span());
  if (Endgame::is_near(position)) {
    Budget part(budget, 0.3);
    questions.prove_moves(ratings, part);
  }
  {
    Budget part(budget, 0.3);
    questions.measure(ratings, 3, part);  // So that a win at hand is taken, and a loss put off.
  }
  sort_best_first(ratings);
  const Value value = evaluate_position(ratings).value;
  if (value == Value::Win || value == Value::Loss) return moves_of(ratings);

  Tree& tree = tree_at(position, budget);
  for (const Rating& rating : ratings) {
    if (!is_open(rating)) tree.learn(rating.move, rating.evaluation.value);
  }
  tree.grow(budget);
  return moves_of(tree.ratings());
}

std::vector<Rating> UltimateSearch::measure(History history, int plies, Budget& budget) const {
  Endgame endgame(*rules_, endgame_memory);
  Questions questions(*rules_, endgame, history.back());
  std::vector<Rating> ratings =
      questions.blank_ratings(legal_moves(*rules_, history.back()).span());
  questions.measure(ratings, plies, budget);
  sort_best_first(ratings);
  return ratings;
}

Proof UltimateSearch::solve(History history, Budget& budget, std::size_t memory) const {
  Endgame endgame(*rules_, memory);
  return Questions(*rules_, endgame, history.back()).prove(budget);
}

Tree& UltimateSearch::tree_at(const Ultimate::Position& position, const Budget& budget) {
  if (!tree_) tree_.emplace(*rules_, Network::learnt());
  if (budget.is_repeatable()) tree_->forget();
  tree_->go_to(position);
  return *tree_;
}

}  // namespace ttt
