// Runs the controller's job on another thread, so that the screen still takes keys.
#pragma once

#include <atomic>
#include <future>

#include "terminal/play/setup.hpp"

namespace ttt {

class Background {
 public:
  explicit Background(Setup& setup) : setup_(&setup) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { cancel(); }

  // Starts, cancels or hands in a job, as the controller needs. Returns whether one is under way.
  bool keep_up();

 private:
  void start(const Job& job);
  void cancel();

  Setup* setup_;
  std::uint32_t id_ = 0;
  double due_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> future_;  // From std::async, so letting go of it waits for the thread.
};

}  // namespace ttt
