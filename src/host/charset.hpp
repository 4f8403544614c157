// Text in other character sets than UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

// Returns UTF-8. With no `charset` the bytes stay as they are. Throws InvalidInput if the character
// set is unknown, or if the bytes are not in it.
std::string decode(std::string bytes, std::string_view charset);

}  // namespace ttt
