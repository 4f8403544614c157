// Thinking in the background, so that the screen still takes keys.
#pragma once

#include <atomic>
#include <future>

#include "tictactoe/player.hpp"

namespace ttt {

template <class Result>
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  // Runs `work(limits)` on another thread, with limits that this job can cancel.
  template <class Work>
  void start(Limits limits, Work work) {
    cancel();
    limits.cancel = &cancelled_;
    future_ = std::async(std::launch::async, std::move(work), limits);
    future_.wait_for(std::chrono::milliseconds(5));  // A quick answer is there for the next frame.
  }

  // Stops the work and drops its result, so a late answer cannot land in another position.
  void cancel() {
    cancelled_ = true;
    future_ = {};
    cancelled_ = false;
  }

  [[nodiscard]] bool active() const { return future_.valid(); }

  [[nodiscard]] bool done() const {
    return active() && future_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // The result, or the exception that the work threw.
  Result take() { return future_.get(); }

 private:
  std::atomic<bool> cancelled_ = false;
  std::future<Result> future_;  // From std::async, so letting go of it waits for the thread.
};

}  // namespace ttt
