#include "base/language.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"

namespace ttt {
namespace {

const Language*& language_of_thread() {
  static const Language english;
  thread_local const Language* language = &english;
  return language;
}

// Evaluates a plural rule by recursive descent. One that is malformed gives some number too.
class PluralRule {
 public:
  PluralRule(std::string_view text, int count) : rest_(text), count_(count) {}

  int value() {
    const int condition = binary(0);
    if (!take("?")) return condition;
    const int if_true = value();
    const int if_false = take(":") ? value() : 0;
    return condition != 0 ? if_true : if_false;
  }

 private:
  struct Operator {
    std::string_view sign;
    int precedence;
    bool (*test)(int, int);  // None for the remainder.
  };

  int binary(int least_precedence) {
    static constexpr auto operators = std::to_array<Operator>({
        {"||", 0, [](int a, int b) { return a != 0 || b != 0; }},
        {"&&", 1, [](int a, int b) { return a != 0 && b != 0; }},
        {"==", 2, [](int a, int b) { return a == b; }},
        {"!=", 2, [](int a, int b) { return a != b; }},
        {"<=", 3, [](int a, int b) { return a <= b; }},
        {">=", 3, [](int a, int b) { return a >= b; }},
        {"<", 3, [](int a, int b) { return a < b; }},
        {">", 3, [](int a, int b) { return a > b; }},
        {"%", 4, nullptr},
    });
    int left = operand();
    for (std::size_t index = 0; index < operators.size();) {
      const Operator& next = operators[index++];
      if (next.precedence < least_precedence || !take(next.sign)) continue;
      const int right = binary(next.precedence + 1);
      left = next.test != nullptr ? static_cast<int>(next.test(left, right))
                                  : left % std::max(right, 1);
      index = 0;
    }
    return left;
  }

  int operand() {
    if (take("n")) return count_;
    if (take("(")) {
      const int inner = value();
      take(")");
      return inner;
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(digits.size());
    return read_number(digits).value_or(0);
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_);
    const bool is_next = rest_.starts_with(token);
    if (is_next) rest_.remove_prefix(token.size());
    return is_next;
  }

  std::string_view rest_;
  int count_;
};

}  // namespace

int Language::plural_form(int count) const { return PluralRule(plural_rule, count).value(); }

std::optional<std::string_view> Language::find(std::string_view english, int form) const {
  const auto found = forms.find(english);
  if (found == forms.end() || form >= std::ssize(found->second) || found->second[form].empty()) {
    return std::nullopt;
  }
  return found->second[form];
}

const Language& current_language() { return *language_of_thread(); }

LanguageScope::LanguageScope(const Language& language)
    : before_(std::exchange(language_of_thread(), &language)) {}

LanguageScope::~LanguageScope() { language_of_thread() = before_; }

}  // namespace ttt
