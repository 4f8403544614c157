#include "python/thinking.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "base/language.hpp"
#include "python/bindings.hpp"

namespace ttt {
namespace {

constexpr std::chrono::milliseconds between_looks(20);

// The interpreter's lock guards these two.
int running = 0;
std::optional<std::thread::id> exiting_thread;

// Sets Python's error, if this thread must stop.
bool is_interrupted() {
  if (!exiting_thread || exiting_thread == std::this_thread::get_id()) {
    return PyErr_CheckSignals() != 0;
  }
  PyErr_SetNone(PyExc_SystemExit);
  return true;
}

// A daemon thread's search must end before the process frees the tables that it reads.
void stop_other_threads() {
  exiting_thread = std::this_thread::get_id();
  while (running > 0) {
    const py::gil_scoped_release unlocked;
    std::this_thread::sleep_for(between_looks);
  }
}

bool wait_unlocked(const std::future<void>& done) {
  const py::gil_scoped_release unlocked;
  return done.wait_for(between_looks) == std::future_status::ready;
}

}  // namespace

void run_interruptibly(Limits limits, const std::function<void(const Limits&)>& work) {
  if (is_interrupted()) throw py::error_already_set();
  std::atomic<bool> cancel = false;
  limits.cancel = &cancel;
  const Language& language = current_language();
  std::future<void> done = std::async(std::launch::async, [&] {
    const LanguageScope scope(language);
    work(limits);
  });
  ++running;
  while (!wait_unlocked(done)) cancel = cancel || is_interrupted();
  --running;
  if (cancel) throw py::error_already_set();
  done.get();
}

void watch_for_exit() {
  py::module_::import("atexit").attr("register")(py::cpp_function(&stop_other_threads));
  // The child of a fork has none of those threads.
  py::module_::import("os").attr("register_at_fork")(py::arg("after_in_child") =
                                                         py::cpp_function([] { running = 0; }));
}

}  // namespace ttt
