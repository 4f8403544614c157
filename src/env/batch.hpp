// Many games of one kind, stepped together.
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

  [[nodiscard]] virtual std::size_t size() const = 0;

  // A batch of those rows as they stand. A row may be named many times.
  [[nodiscard]] virtual std::unique_ptr<Batch> take(std::span<const std::int64_t> rows) const = 0;

  // Puts each game back to where its row began.
  virtual void reset() = 0;

  // The rewards are the mover's. If an action is illegal, it throws with the row and plays none.
  // The action of a game that is over is passed over.
  virtual void step(const std::int64_t* actions, float* rewards, bool* done) = 0;

  virtual void observe(std::span<std::int8_t> observations) const = 0;

  // 1 for each legal action.
  [[nodiscard]] virtual std::span<const std::uint8_t> masks() const = 0;

  // A legal action for each game, uniformly at random; -1 for one that is over.
  virtual void sample(Random& random, std::int64_t* actions) const = 0;
};

// A row for each of `games`, of which there is one at least. With `restarts`, a game that ends goes
// back to where its row began.
std::unique_ptr<Batch> make_batch(std::span<const Game* const> games, bool restarts);

}  // namespace ttt
