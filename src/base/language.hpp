// The translations of one language, and which language a thread speaks.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

// As it is made, with no translation, it is English.
struct Language {
  // A C expression in n, as in gettext's Plural-Forms. Its value is the index of a form.
  std::string plural_rule = "n != 1";
  std::map<std::string, std::vector<std::string>, std::less<>> forms{};  // By the English singular.

  [[nodiscard]] int plural_form(int count) const;
  [[nodiscard]] std::optional<std::string_view> find(std::string_view english, int form = 0) const;
};

const Language& current_language();

// While it lives, this thread speaks `language`, which must outlive it. Other threads, such as a
// server's, go on in English.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& language);
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope();

 private:
  const Language* before_;
};

}  // namespace ttt
