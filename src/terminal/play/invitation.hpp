// What the terminal shows in place of the board until a friend has joined.
#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"

namespace ttt {

struct Invitation {
  std::string link;
  std::vector<std::string> qr_code;
  std::string note;  // Who can reach the server.
};

constexpr const char* send_this_link = msgid("Send your friend this link:");

}  // namespace ttt
