#include "classroom/drivers/clicking/viewer.hpp"

#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

std::unique_ptr<Viewer> ViewerPool::open(const Limits& limits) {
  std::unique_ptr<Viewer> viewer;
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    viewer = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!viewer) viewer = make_(limits);
  viewer->open({std::max(limits.seconds, seconds_for_a_guess), limits.cancel});
  return viewer;
}

void ViewerPool::give_back(std::unique_ptr<Viewer> viewer) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(viewer));
}

}  // namespace ttt::classroom
