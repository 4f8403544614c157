#include "base/text.hpp"

#include <algorithm>
#include <charconv>

#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "tictactoe/errors.hpp"
#include "tictactoe/player.hpp"

namespace ttt {
namespace {

// Besides the C0 and C1 controls, these are the characters that break or reorder a line.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty() && is_letter(text[0])) text[0] = static_cast<char>(lower(text[0]) - 'a' + 'A');
  return text;
}

std::string_view trim(std::string_view text) {
  while (space_size(text) > 0) text.remove_prefix(space_size(text));
  // A space has three bytes at most.
  for (std::size_t size = 1; size <= std::min<std::size_t>(3, text.size()); ++size) {
    if (space_size(text.substr(text.size() - size)) != size) continue;
    text.remove_suffix(size);
    size = 0;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) text += cat(i > 0 ? separator : "", parts[i]);
  return text;
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string counted(long long count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

std::optional<int> read_number(std::string_view text) {
  const std::string digits = with_ascii_lookalikes(text);
  if (digits.empty() || digits.size() > 9) return std::nullopt;
  int number = 0;
  for (const char c : digits) {
    if (!is_digit(c)) return std::nullopt;
    number = (number * 10) + (c - '0');
  }
  return number;
}

std::uint64_t parse_number(std::string_view name, std::string_view text, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t number = 0;
  const std::string digits = with_ascii_lookalikes(text);
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, number);
  if (error != std::errc() || end != last || number < least || number > most) {
    throw InvalidInput(tr("{name} takes a whole number from {least} to {most}, not {text}.", name,
                          least, most, quote(text)));
  }
  return number;
}

std::uint64_t hash_of_text(std::string_view text) {
  std::uint64_t hash = 0;
  for (const unsigned char c : text) hash = Random(hash, c).next();
  return hash;
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown;
  while (!text.empty()) {
    const Character character = first_character(text);
    const std::string_view bytes = text.substr(0, character.size);
    if (character.valid && !is_control(character.code)) {
      shown += bytes;
    } else {
      for (const unsigned char byte : bytes) shown += cat("\\x", hex[byte / 16], hex[byte % 16]);
    }
    text.remove_prefix(character.size);
  }
  return shown;
}

std::string quote(std::string_view text, std::size_t most) {
  std::size_t end = 0;
  while (end < std::min(most, text.size())) end += first_character(text.substr(end)).size;
  return cat('"', printable(text.substr(0, end)), end < text.size() ? "..." : "", '"');
}

}  // namespace ttt
