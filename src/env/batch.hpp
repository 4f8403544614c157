// Many games of one kind, stepped together. A game that ends starts again.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "tictactoe/player.hpp"

namespace ttt {

// Each array has a row for each game.
class Batch {
 public:
  virtual ~Batch() = default;

  virtual void reset() = 0;

  // The rewards are the mover's. If an action is illegal, it throws with the row and plays none.
  virtual void step(const std::int64_t* actions, float* rewards, bool* done) = 0;

  virtual void observe(std::span<std::int8_t> observations) const = 0;

  // 1 for each legal action.
  [[nodiscard]] virtual std::span<const std::uint8_t> masks() const = 0;

  // A legal action for each game, uniformly at random.
  virtual void sample(Random& random, std::int64_t* actions) const = 0;
};

// `size` games from the position of `start`, which must be running.
std::unique_ptr<Batch> make_batch(const Game& start, std::size_t size);

}  // namespace ttt
