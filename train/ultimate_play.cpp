#include "ultimate_play.hpp"

namespace ttt::train {
namespace {

std::vector<Rating> think(Tree& tree, const Ultimate::Position& position, std::uint64_t nodes) {
  Budget budget({1e9}, nodes);
  tree.go_to(position);
  tree.grow(budget);
  return tree.ratings();
}

Ultimate::Position random_opening(const Ultimate& rules, int plies, Random& random) {
  Ultimate::Position position;
  for (int ply = 0; ply < plies; ++ply) {
    rules.advance(position, random.pick(legal_moves(rules, position).span()));
  }
  return position;
}

}  // namespace

void self_play(const Ultimate& rules, Tree& tree, std::uint64_t nodes, Random& random,
               std::vector<Example>& examples) {
  // A search asks about bad moves too, so the network must see what comes of them.
  constexpr int random_percent = 8;
  constexpr float lambda = 0.7F;

  const std::size_t start = examples.size();
  std::vector<bool> strayed;
  Ultimate::Position position = random_opening(rules, random.below(5), random);
  tree.forget();
  while (!position.outcome && !features::can_finish(position)) {
    const std::vector<Rating> ratings = think(tree, position, nodes);
    const Rating& best = ratings.front();
    examples.push_back({position, rules.tiebreak() == Ultimate::Tiebreak::Majority,
                        static_cast<float>(best.evaluation.estimate)});
    const bool strays = random.below(100) < random_percent;
    const Move move = strays ? random.pick(moves_of(ratings)) : best.move;
    strayed.push_back(move != best.move || best.evaluation.value != Value::Unknown);
    rules.advance(position, move);
  }

  // TD(lambda): a target leans towards the next one, unless it is proven or a random move followed.
  for (std::size_t i = examples.size() - 1; i > start; --i) {
    float& target = examples[i - 1].target;
    if (!strayed[i - 1 - start]) target += lambda * (1 - examples[i].target - target);
  }
}

double duel(const Ultimate& rules, Tree& first, Tree& second, std::uint64_t nodes, int pairs,
            Random& random) {
  double points = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const Ultimate::Position opening = random_opening(rules, 4, random);
    for (const Mark side : both_marks) {
      first.forget();
      second.forget();
      Ultimate::Position position = opening;
      while (!position.outcome) {
        Tree& mover = position.to_move == side ? first : second;
        rules.advance(position, think(mover, position, nodes).front().move);
      }
      points += proven(value_for(side, *position.outcome)).estimate;
    }
  }
  return points / (2 * pairs);
}

}  // namespace ttt::train
