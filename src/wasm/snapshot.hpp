// What the page draws, as JSON.
#pragma once

#include "session/controller.hpp"
#include "wasm/json.hpp"

namespace ttt {

Json view_json(const View& view);

// The snapshot, the job, and the events since the last call.
Json state_json(Controller& controller);

Json menu_json();

}  // namespace ttt
