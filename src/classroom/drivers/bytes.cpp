#include "classroom/drivers/bytes.hpp"

#include "base/unicode.hpp"
#include "host/charset.hpp"

namespace ttt::classroom {

bool is_utf8(std::string_view bytes) {
  return is_ascii(bytes) || to_utf8(to_utf32(bytes)) == bytes;
}

std::string bytes_as_letters(std::string_view bytes) {
  std::u32string letters;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    letters += code >= 0x80 && code < 0xA0 ? code + 0x80 : code;  // Latin-1 has controls there.
  }
  return to_utf8(letters);
}

std::string in_utf8(const std::string& bytes) {
  const std::string text = decode(bytes, utf16_charset(bytes));
  if (text.starts_with("\xEF\xBB\xBF")) return in_utf8(text.substr(3));
  return is_utf8(text) ? text : bytes_as_letters(text);
}

}  // namespace ttt::classroom
