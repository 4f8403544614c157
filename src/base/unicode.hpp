// UTF-8, which all text in the core is. The front ends decode other character sets.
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

bool is_ascii(std::string_view text);

std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

// In lower case, for the Latin and Cyrillic letters of our languages. It needs no locale.
std::string lower_case(std::string_view text);

// The bytes of the space with which `text` starts; 0 if it starts with none. No-break spaces and
// the others that come along when text is copied from a page count too.
std::size_t space_size(std::string_view text);

// Makes those others plain spaces, and drops the characters that have no width.
std::string with_plain_spaces(std::string_view text);

constexpr std::string_view utf16_little = "UTF-16LE";
constexpr std::string_view utf16_big = "UTF-16BE";

// One of those two, judged by the first two bytes; empty if the text is not UTF-16.
std::string_view utf16_charset(std::string_view bytes);

}  // namespace ttt
