// Small string tools, so that the core needs no library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ttt {

// The longest line that we take from a person or a bot.
constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

constexpr std::string_view blanks = " \t\r\n\v\f";

// Joins strings, characters, integers, and enums that have a to_string().
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::is_enum_v<Part>) {
      text += to_string(part);
    } else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

std::string lower(std::string_view text);
std::string capitalised(std::string text);

// Without the spaces at either end, no-break spaces included.
std::string_view trim(std::string_view text);

// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = blanks);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

// With `fresh` wherever it had `old`.
std::string replaced(std::string text, std::string_view old, std::string_view fresh);

// "1 move", "2 moves", for the tools that speak only English.
std::string counted(long long count, std::string_view noun);

// Digits alone, of any keyboard, and few enough to fit.
std::optional<int> read_number(std::string_view text);

// The value of the flag or field called `name`. Throws InvalidInput with the range.
std::uint64_t parse_number(std::string_view name, std::string_view text, std::uint64_t least = 0,
                           std::uint64_t most = UINT64_MAX);

// The same in every release and on every machine, so it may be stored. It keeps no secret.
std::uint64_t hash_of_text(std::string_view text);

// Escapes control characters and broken UTF-8, so that outside text is safe to show.
std::string printable(std::string_view text);

// Outside text for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text, std::size_t most = 60);

}  // namespace ttt
