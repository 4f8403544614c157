#include "terminal/screen/background_job.hpp"

#include "base/clock.hpp"

namespace ttt {

bool BackgroundJob::update() {
  Controller& controller = *context_->controller;
  for (;;) {
    const std::optional<Job>& job = controller.job();
    if (!job || job->id != id_) cancel();
    if (!job) return false;
    if (job->id != id_) start(*job);
    // The short wait puts a quick answer into the next frame.
    const auto state = future_.wait_for(std::chrono::milliseconds(5));
    if (state != std::future_status::ready || now() < due_) return true;
    try {
      controller.finish(id_, future_.get());
    } catch (const Error& error) {
      controller.fail(id_, error.what());
    }
    context_->exchange();
  }
}

void BackgroundJob::start(const Job& job) {
  id_ = job.id;
  due_ = now() + job.delay;
  Limits limits = context_->limits;
  limits.cancel = &cancelled_;
  future_ = std::async(std::launch::async, [this, task = job.task, limits] {
    return context_->runner.run(task, limits);
  });
}

void BackgroundJob::cancel() {
  cancelled_ = true;
  future_ = {};
  cancelled_ = false;
}

}  // namespace ttt
