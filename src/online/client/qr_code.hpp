// A link for a phone's camera.
#pragma once

#include <string>
#include <vector>

namespace ttt::online {

// Rows of half blocks, two modules to a character, in which the light modules are the ink. So it is
// to be drawn in white on black. Empty if the text is too long.
std::vector<std::string> qr_code(const std::string& text);

}  // namespace ttt::online
