// What is laid over a board: the coach's values, and a snapshot's picks and annotations.
#pragma once

#include "coach/advice.hpp"
#include "session/snapshot.hpp"
#include "terminal/drawing/picture.hpp"

namespace ttt {

// Each cell that can be picked first gets the value of the best move through it.
std::map<int, Label> value_labels(const Game& game, const std::vector<ValuedMove>& moves);

Overlay overlay_of(const Snapshot& snapshot);

}  // namespace ttt
