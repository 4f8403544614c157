#include "terminal/screen/background.hpp"

#include "base/clock.hpp"

namespace ttt {

bool Background::keep_up() {
  Controller& controller = *setup_->controller;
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
    setup_->exchange();
  }
}

void Background::start(const Job& job) {
  id_ = job.id;
  due_ = now() + (job.beats * beat_seconds);
  Limits limits = setup_->limits;
  limits.cancel = &cancelled_;
  future_ = std::async(std::launch::async, [this, task = job.task, limits] {
    return setup_->thinker.run(task, limits);
  });
}

void Background::cancel() {
  cancelled_ = true;
  future_ = {};
  cancelled_ = false;
}

}  // namespace ttt
