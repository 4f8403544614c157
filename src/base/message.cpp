#include "base/message.hpp"

#include <algorithm>

#include "base/keyboards.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

const NamedValue* value_called(std::string_view name, const std::vector<NamedValue>& values) {
  const auto found = std::find_if(values.begin(), values.end(),
                                  [name](const NamedValue& value) { return value.name == name; });
  return found == values.end() ? nullptr : &*found;
}

// The next name in braces, which is taken off `text` with all before it. That goes to `passed`.
std::string_view take_name(std::string_view& text, std::string& passed) {
  const std::size_t open = std::min(text.find('{'), text.size());
  const std::size_t close = std::min(text.find('}', open), text.size());
  passed += text.substr(0, open);
  const std::string_view name = open < close ? text.substr(open + 1, close - open - 1) : "";
  text.remove_prefix(std::min(close + 1, text.size()));
  return name;
}

std::vector<std::string> without_last(const std::vector<std::string>& parts) {
  return {parts.begin(), parts.end() - 1};
}

}  // namespace

std::string translate(std::string_view english) {
  return std::string(current_language().find(english).value_or(english));
}

std::string translate(Wording wording, const std::vector<NamedValue>& values) {
  const NamedValue* counted = wording.plural != nullptr ? value_called("count", values) : nullptr;
  const int count = counted != nullptr ? read_number(counted->text).value_or(0) : 1;
  const Language& language = current_language();
  std::string_view rest =
      language.find(wording.text, counted != nullptr ? language.plural_form(count) : 0)
          .value_or(count == 1 ? wording.text : wording.plural);
  // In one pass, so that braces in a value stay as they are.
  std::string text;
  while (!rest.empty()) {
    if (const NamedValue* value = value_called(take_name(rest, text), values)) text += value->text;
  }
  return text;
}

std::string translate_in_order(Wording wording, std::initializer_list<std::string> values) {
  std::vector<NamedValue> named;
  std::string_view rest = wording.plural != nullptr ? wording.plural : wording.text;
  for (std::string passed; !rest.empty() && named.size() < values.size();) {
    const std::string_view name = take_name(rest, passed);
    if (value_called(name, named) == nullptr) named.push_back({name, values.begin()[named.size()]});
  }
  return translate(wording, named);
}

bool is_word(std::string_view typed, std::string_view english) {
  const std::string word = lower_case(trim(typed));
  return !word.empty() && (lower(with_ascii_lookalikes(word)) == lower(english) ||
                           word == lower_case(translate(english)));
}

std::optional<bool> yes_or_no(std::string_view typed) {
  const std::string word = lower_case(trim(typed));
  for (const bool answer : {true, false}) {
    const std::string english = answer ? msgid("Yes") : msgid("No");
    for (const std::string& whole : {lower(english), lower_case(translate(english))}) {
      const auto says_it = [&](const std::string& text) {
        return text == whole || text == whole.substr(0, first_character(whole).size);
      };
      if (says_it(word) || says_it(lower(with_ascii_lookalikes(word)))) return answer;
    }
  }
  return std::nullopt;
}

std::string in_words(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return listed(parts);
  return tr("{list} and {last}", listed(without_last(parts)), parts.back());
}

std::string either_of(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return listed(parts);
  return tr("{list} or {last}", listed(without_last(parts)), parts.back());
}

std::string with_detail(const std::string& thing, const std::string& detail) {
  return tr("{thing}, {detail}", thing, detail);
}

std::string listed(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text = text.empty() ? part : tr("{list}, {next}", text, part);
  }
  return text;
}

std::string sentences(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    // The wide stops of Chinese have their space built in.
    const bool has_space = text.ends_with("。") || text.ends_with("！") || text.ends_with("？");
    text += text.empty() || part.empty() || has_space ? part : ' ' + part;
  }
  return text;
}

}  // namespace ttt
