// A command's result as one line of JSON. Scripts rely on the keys, so they must not change.
#pragma once

#include <nlohmann/json.hpp>

#include "reports/nullable.hpp"
#include "reports/optional_json.hpp"

namespace ttt {

using Json = nlohmann::ordered_json;

// In ASCII, so that it reads the same in any locale.
void print_line(const Json& json);

}  // namespace ttt
