// The page's requests about games with a friend.
#pragma once

#include "wasm/schema.hpp"

namespace ttt {

// `op` starts with "friend-".
std::string friend_request(Controller& controller, std::string_view op,
                           std::span<const std::string> args);

std::vector<Post> take_posts(Controller& controller);

}  // namespace ttt
