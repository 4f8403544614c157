// Ids and tokens.
#pragma once

#include <string>
#include <string_view>

namespace ttt::online {

// 128 bits from the system's random source, in hexadecimal, which no chat program cuts or restyles.
std::string new_secret();

// BLAKE2b. A secret of 128 random bits needs neither salt nor a slow hash.
std::string hash_of(std::string_view secret);

}  // namespace ttt::online
