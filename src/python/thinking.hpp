// Runs the core's long work so that Python's other threads go on, and Ctrl-C is heard.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <future>

#include "game/queries.hpp"

namespace ttt {

// Returns `work(limits)`, which must not touch Python. Only the interpreter's own thread can hear a
// signal, so the work gets another.
template <class Work>
auto interruptibly(Limits limits, const Work& work) {
  std::atomic<bool> cancel = false;
  limits.cancel = &cancel;
  auto result = std::async(std::launch::async, [&] { return work(limits); });
  for (;;) {
    // Python ends a daemon thread as it asks for the lock, which is fatal inside a destructor such
    // as gil_scoped_release's.
    PyThreadState* const thread = PyEval_SaveThread();
    const std::future_status status = result.wait_for(std::chrono::milliseconds(20));
    PyEval_RestoreThread(thread);
    if (status == std::future_status::ready) return result.get();
    if (PyErr_CheckSignals() != 0) {
      cancel = true;
      throw pybind11::error_already_set();
    }
  }
}

// The same for one position. In a solved game, looking it up is quicker than starting a thread.
template <class Work>
auto think(const Game& game, const Limits& limits, const Work& work) {
  return is_solved(game) ? work(limits) : interruptibly(limits, work);
}

}  // namespace ttt
