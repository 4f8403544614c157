#include "cli/json.hpp"

#include <iostream>

namespace ttt {

void print_line(const Json& json) {
  std::cout << json.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
}

}  // namespace ttt
