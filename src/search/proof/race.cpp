#include "search/proof/race.hpp"

#ifdef __EMSCRIPTEN__

void ttt::race(int /*threads*/, Budget& budget, const std::function<void(int, Budget&)>& work) {
  work(0, budget);
}

#else

#include <condition_variable>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace ttt {
namespace {

// The calling thread only watches, so that it alone touches the caller's budget and progress.
class Race {
 public:
  Race(int threads, const std::function<void(int, Budget&)>& work) {
    threads_.reserve(threads);
    try {
      for (int i = 0; i < threads; ++i) threads_.emplace_back([this, i, &work] { run(i, work); });
    } catch (const std::system_error&) {
      if (threads_.empty()) throw;  // Otherwise those that the system allowed will do.
    }
  }

  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;
  ~Race() { stop(); }

  void watch(Budget& budget) {
    while (!over_ && budget.remains()) {
      std::unique_lock lock(mutex_);
      ended_.wait_for(lock, std::chrono::milliseconds(2), [this] { return over_.load(); });
      budget.charge(std::exchange(nodes_, 0));
      budget.note(root_progress_);
    }
    stop();
    budget.charge(nodes_);
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void run(int thread, const std::function<void(int, Budget&)>& work) {
    std::uint64_t reported = 0;
    Budget own({std::numeric_limits<double>::infinity(), &over_}, Budget::unlimited,
               [&](std::uint64_t nodes) {
                 const std::scoped_lock lock(mutex_);
                 nodes_ += nodes - std::exchange(reported, nodes);
                 if (own.root_progress().refuted >= root_progress_.refuted) {
                   root_progress_ = own.root_progress();
                 }
               });
    std::exception_ptr failure;
    try {
      work(thread, own);
    } catch (...) {
      failure = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    nodes_ += own.used() - reported;
    if (failure) failure_ = failure;
    over_ = true;
    ended_.notify_one();
  }

  void stop() {
    over_ = true;
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
  }

  std::atomic<bool> over_ = false;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::uint64_t nodes_ = 0;  // Not yet charged.
  RootProgress root_progress_;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace

void race(int threads, Budget& budget, const std::function<void(int, Budget&)>& work) {
  if (threads == 1) return work(0, budget);
  Race(threads, work).watch(budget);
}

}  // namespace ttt

#endif
