// The page's requests about a game with a friend.
#pragma once

#include <span>
#include <string>

#include "session/controller.hpp"

namespace ttt {

// Returns false if the request is not one of these.
bool friend_request(Controller& controller, std::string_view op, std::span<const std::string> args,
                    std::string& answer);

}  // namespace ttt
