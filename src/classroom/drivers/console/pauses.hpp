// A second of "thinking..." on each move would make a check of some hundred games take half an
// hour.
#pragma once

#include <functional>

namespace ttt::classroom {

// Calls `start`. In the processes that it starts, sleep() and its like return at once. That needs
// Linux; elsewhere, or where it is refused, the pauses are waited for. Throws OutOfResources.
void start_without_pauses(const std::function<void()>& start);

}  // namespace ttt::classroom
