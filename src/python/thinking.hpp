// Runs the core's long work so that Python's other threads go on, and Ctrl-C is heard.
#pragma once

#include <functional>

#include "game/queries.hpp"

namespace ttt {

// Calls `work` on another thread, since only the interpreter's own can hear a signal. The work
// speaks the caller's language, and must not touch Python.
void run_interruptibly(Limits limits, const std::function<void(const Limits&)>& work);

// The same for work with a result.
template <class Work>
auto interruptibly(const Limits& given, const Work& work) {
  decltype(work(given)) result;
  run_interruptibly(given, [&](const Limits& limits) { result = work(limits); });
  return result;
}

// The same for one position. In a solved game, looking it up is quicker than starting a thread.
template <class Work>
auto think(const Game& game, const Limits& limits, const Work& work) {
  return is_solved(game) ? work(limits) : interruptibly(limits, work);
}

// To be called once, as the module is imported.
void watch_for_exit();

}  // namespace ttt
