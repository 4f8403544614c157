#include "wasm/friend.hpp"

namespace ttt {

bool friend_request(Controller& /*controller*/, std::string_view /*op*/,
                    std::span<const std::string> /*args*/, std::string& /*answer*/) {
  return false;
}

}  // namespace ttt
