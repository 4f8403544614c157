#include "classroom/batch.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <future>

#include "arena/ask.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// A program needs three descriptors, and now and then a few for its files.
int threads_that_fit(int wanted) {
  rlimit descriptors{};
  if (getrlimit(RLIMIT_NOFILE, &descriptors) != 0) return wanted;
  return static_cast<int>(std::clamp<rlim_t>(descriptors.rlim_cur / 8, 3, wanted + 2)) - 2;
}

// Threads that take the next index until there is none.
class Workers {
 public:
  explicit Workers(const Batch& batch) : batch_(&batch), results_(batch.count) {
    const int threads = threads_that_fit(std::min(batch.threads, static_cast<int>(batch.count)));
    try {
      while (std::ssize(threads_) < threads) {
        threads_.push_back(std::async(std::launch::async, [this] { work(); }));
      }
    } catch (const std::system_error& error) {
      if (threads_.empty()) {
        throw OutOfResources(cat("A thread could not be started: ", error.code().message(), '.'));
      }
    }
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() { stop_ = true; }

  std::future<void> result(std::size_t index) { return results_[index].get_future(); }
  [[nodiscard]] std::size_t finished() const { return finished_; }

 private:
  void work() {
    for (std::size_t index = next_++; index < results_.size() && !stop_; index = next_++) {
      try {
        batch_->work(index, stop_);
        results_[index].set_value();
      } catch (...) {
        results_[index].set_exception(std::current_exception());
      }
      ++finished_;
    }
  }

  const Batch* batch_;
  std::atomic<bool> stop_ = false;
  std::vector<std::promise<void>> results_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> finished_ = 0;
  std::vector<std::future<void>> threads_;  // The last member, so that they end before the rest.
};

}  // namespace

void run_batch(const Batch& batch) {
  Workers workers(batch);
  std::exception_ptr failure;
  for (std::size_t index = 0; index < batch.count; ++index) {
    std::future<void> result = workers.result(index);
    const auto is_ready = [&](int milliseconds) {
      return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    const auto is_given_up = [&] {
      return failure || (batch.cancel != nullptr && batch.cancel->load());
    };
    while (!is_given_up() && !is_ready(100)) batch.on_progress(workers.finished());
    if (!is_ready(0)) continue;
    try {
      result.get();
      batch.on_done(index);
    } catch (...) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ttt::classroom
