// Games of the tree search against itself: for examples to learn from, and to compare two versions.
#pragma once

#include "search/ultimate/tree.hpp"
#include "ultimate_learner.hpp"

namespace ttt::train {

// Plays one game with `nodes` for each move, and adds its positions to `examples`.
void self_play(const Ultimate& rules, Tree& tree, std::uint64_t nodes, Random& random,
               std::vector<Example>& examples);

// The score of `first` in pairs of games, each pair from one random opening.
double duel(const Ultimate& rules, Tree& first, Tree& second, std::uint64_t nodes, int pairs,
            Random& random);

}  // namespace ttt::train
