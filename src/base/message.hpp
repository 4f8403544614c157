// Words for people. A message is a whole English sentence with named values, which the current
// language may replace. docs/translating.md says how messages get into po/.
#pragma once

#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace ttt {

// Marks a message that is translated later, as in a table.
constexpr const char* msgid(const char* english) { return english; }

// A message in English. If it has a plural, its value {count} chooses the form.
struct Wording {
  const char* text = nullptr;
  const char* plural = nullptr;
};

constexpr Wording msgids(const char* singular, const char* plural) { return {singular, plural}; }

struct NamedValue {
  std::string_view name;
  std::string text;
};

// In the current language. A text that it lacks stays as it is.
std::string translate(std::string_view english);
std::string translate(Wording wording, const std::vector<NamedValue>& values);

// The values are in the order in which the English first names them.
std::string translate_in_order(Wording wording, std::initializer_list<std::string> values);

// A message that names so many values. Any other number does not compile.
template <std::size_t Values>
struct MessageFor {
  const char* text;

  consteval MessageFor(const char* english) : text(english) {
    const std::string_view all = english;
    std::size_t names = 0;
    for (std::size_t at = all.find('{'); at != std::string_view::npos; at = all.find('{', at + 1)) {
      if (all.find(all.substr(at, all.find('}', at) + 1 - at)) == at) ++names;
    }
    if (names != Values) throw std::invalid_argument("The values do not fit the message.");
  }
};

// tr("{side} plays {move}.", mark, name)
template <class... Values>
std::string tr(MessageFor<sizeof...(Values)> message, const Values&... values) {
  return translate_in_order({message.text}, {cat(values)...});
}

// trn("{count} move", "{count} moves", moves)
template <class... Values>
std::string trn(const char* singular, MessageFor<sizeof...(Values)> plural,
                const Values&... values) {
  return translate_in_order({singular, plural.text}, {cat(values)...});
}

// Whether a person has typed this word, in English or in the current language.
bool is_word(std::string_view typed, std::string_view english);

// "y", "no", and the like. Nothing for any other answer.
std::optional<bool> yes_or_no(std::string_view typed);

// "a", "a and b", "a, b and c".
std::string in_words(const std::vector<std::string>& parts);

// "a, b or c".
std::string either_of(const std::vector<std::string>& parts);

// "a, b, c".
std::string listed(const std::vector<std::string>& parts);

// "B2, empty". Some languages have another comma for this than for a list.
std::string with_detail(const std::string& thing, const std::string& detail);

// One after another, without the empty ones.
std::string sentences(const std::vector<std::string>& parts);

}  // namespace ttt
