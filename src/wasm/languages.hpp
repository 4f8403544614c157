// A language as web/languages.js packs it.
#pragma once

#include "base/language.hpp"
#include "base/text.hpp"

namespace ttt {

// Each line of `messages` is the English and then its forms, with tabs between.
inline Language read_language(const std::string& plural_rule, std::string_view messages) {
  Language language{plural_rule};
  for (const std::string_view line : split(messages, "\n")) {
    const std::vector<std::string_view> texts = split(line, "\t");
    language.forms[cat(texts[0])] = {texts.begin() + 1, texts.end()};
  }
  return language;
}

}  // namespace ttt
