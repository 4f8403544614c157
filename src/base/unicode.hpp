// UTF-8, and the other encodings in which editors save text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ttt {

struct Character {
  char32_t code;
  std::size_t size;  // In bytes. A broken sequence is taken one byte at a time.
  bool valid;
};

// `text` must not be empty.
Character first_character(std::string_view text);

std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

// The bytes of the space with which `text` starts; 0 if it starts with none. No-break spaces and
// the others that come along when text is copied from a page count too.
std::size_t space_size(std::string_view text);

// Makes those others plain spaces, and drops the characters that have no width.
std::string with_plain_spaces(std::string_view text);

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

// Judged by the first two bytes.
Encoding encoding_of(std::string_view bytes);

// The bytes as UTF-8 with plain spaces, and without byte-order marks.
std::string decode(std::string_view bytes, Encoding encoding);
inline std::string decode_file(std::string_view bytes) { return decode(bytes, encoding_of(bytes)); }

}  // namespace ttt
