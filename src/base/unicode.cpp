#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace ttt {
namespace {

constexpr char32_t replacement = 0xFFFD;

// The lowest code that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> lowest_code = {0, 0x80, 0x800, 0x10000};

bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

// The zero-width space, the word joiner and the byte-order mark.
bool has_no_width(char32_t code) { return code == 0x200B || code == 0x2060 || code == 0xFEFF; }

bool is_wide_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

}  // namespace

Character first_character(std::string_view text) {
  constexpr Character broken{replacement, 1, false};
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t size = std::countl_one(lead);
  if (size == 0) return {lead, 1, true};
  if (size == 1 || size > 4 || size > text.size()) return broken;
  char32_t code = lead & (0x7FU >> size);
  for (const unsigned char byte : text.substr(1, size - 1)) {
    if (std::countl_one(byte) != 1) return broken;
    code = (code << 6U) | (byte & 0x3FU);
  }
  if (code < lowest_code[size - 1] || code > 0x10FFFF || is_surrogate(code)) return broken;
  return {code, size, true};
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

std::u32string to_utf32(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    result += character.code;
    text.remove_prefix(character.size);
  }
  return result;
}

std::string to_utf8(std::u32string_view text) {
  constexpr std::array<unsigned, 4> lead = {0, 0xC0, 0xE0, 0xF0};
  std::string bytes;
  for (const char32_t code : text) {
    unsigned more = 0;
    while (more < 3 && code >= lowest_code[more + 1]) ++more;
    bytes += static_cast<char>(lead[more] | (code >> (6 * more)));
    while (more-- > 0) bytes += static_cast<char>(0x80U | ((code >> (6 * more)) & 0x3FU));
  }
  return bytes;
}

std::string lower_case(std::string_view text) {
  constexpr char32_t to_small = U'a' - U'A';
  std::u32string codes = to_utf32(text);
  for (char32_t& code : codes) {
    const bool is_capital = (code >= U'A' && code <= U'Z') || (code >= U'À' && code <= U'Þ') ||
                            (code >= U'А' && code <= U'Я');
    if (is_capital) code += to_small;
  }
  return to_utf8(codes);
}

std::size_t space_size(std::string_view text) {
  if (text.empty()) return 0;
  const Character first = first_character(text);
  const bool plain = first.code == ' ' || (first.code >= '\t' && first.code <= '\r');
  return plain || is_wide_space(first.code) || has_no_width(first.code) ? first.size : 0;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character first = first_character(text);
    const std::string_view bytes = text.substr(0, first.size);
    if (!has_no_width(first.code)) plain += is_wide_space(first.code) ? " " : bytes;
    text.remove_prefix(first.size);
  }
  return plain;
}

std::string_view utf16_charset(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF")) return utf16_big;
  if (bytes.starts_with("\xFF\xFE")) return utf16_little;
  // Without a byte-order mark, UTF-16 shows by the zero byte in its first character.
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return {};
  return bytes[0] == 0 ? utf16_big : utf16_little;
}

}  // namespace ttt
