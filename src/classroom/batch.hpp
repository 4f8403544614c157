// Work on many submissions at once.
#pragma once

#include <atomic>
#include <functional>

#include "tictactoe/player.hpp"

namespace ttt::classroom {

struct Batch {
  std::size_t count = 0;
  int threads = 1;
  const std::atomic<bool>* cancel = nullptr;
  // Called on the batch's threads, with a flag that is set when the work is no longer wanted.
  std::function<void(std::size_t index, const std::atomic<bool>& stop)> work;
  // These are called on the caller's thread: for each finished one in order, and ten times a
  // second.
  std::function<void(std::size_t index)> on_done;
  std::function<void(std::size_t finished)> on_progress;
};

// If it is cancelled, or some work throws, on_done() is still called for all that were finished.
void run_batch(const Batch& batch);

}  // namespace ttt::classroom
