// Runs the controller's job on another thread, so that the screen still takes keys.
#pragma once

#include <atomic>
#include <future>

#include "terminal/play/play_context.hpp"

namespace ttt {

class BackgroundJob {
 public:
  explicit BackgroundJob(PlayContext& context) : context_(&context) {}
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;
  ~BackgroundJob() { cancel(); }

  // Starts, cancels or hands in a job, as the controller needs. Returns whether one is under way.
  bool update();

 private:
  void start(const Job& job);
  void cancel();

  PlayContext* context_;
  std::uint32_t id_ = 0;
  double due_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::future<Result> future_;  // From std::async, so letting go of it waits for the thread.
};

}  // namespace ttt
