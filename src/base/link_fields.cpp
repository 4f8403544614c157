#include "base/link_fields.hpp"

#include <charconv>

#include "base/text.hpp"

namespace ttt {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string value;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape = text[0] == '%' && text.size() >= 3 &&
                           std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
    value += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return value;
}

}  // namespace

LinkFields read_fields(std::string_view text) {
  LinkFields fields;
  for (const std::string_view field : split(text, "&")) {
    const std::size_t equals = field.find('=');
    if (equals == std::string_view::npos) continue;
    fields[std::string(field.substr(0, equals))] = percent_decoded(field.substr(equals + 1));
  }
  return fields;
}

std::string field_of(const LinkFields& fields, const std::string& name) {
  return fields.contains(name) ? std::string(trim(fields.at(name))) : "";
}

void add_field(std::string& text, std::string_view name, std::string_view value) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  constexpr std::string_view plain = ",-./:_";
  text += cat(text.empty() ? "" : "&", name, '=');
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = is_letter(c) || is_digit(c) || plain.find(c) != std::string_view::npos;
    text += is_plain ? cat(c) : cat('%', hex[byte / 16], hex[byte % 16]);
  }
}

}  // namespace ttt
