// Text whose character set nobody has told us.
#pragma once

#include <string>
#include <string_view>

namespace ttt::classroom {

bool is_utf8(std::string_view bytes);

// In UTF-8, with one printable character for each byte. From 0xA0 on, that is Latin-1.
std::string bytes_as_letters(std::string_view bytes);

// A file's text, without a byte order mark. It may be in UTF-8, UTF-16 or Latin-1.
std::string in_utf8(const std::string& bytes);

}  // namespace ttt::classroom
