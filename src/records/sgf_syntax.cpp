#include "records/sgf_syntax.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

class SgfReader {
 public:
  explicit SgfReader(std::string_view text)
      : rest_(text), is_utf8_(to_utf8(to_utf32(text)) == text) {}

  SgfFile read() {
    while (next_is('(')) read_game();
    if (rest_.find_first_of("[]()") != std::string_view::npos) refuse_stray_text();
    file_.trailer = {line_, std::string(trim(rest_))};
    return std::move(file_);
  }

 private:
  void read_game() {
    ++file_.games;
    int depth = 0;
    do {
      if (take('(')) {
        ++depth;
        if (!next_is(';')) refuse_stray_text();
        if (!on_main_line_ && file_.games == 1) file_.has_variations = true;
      } else if (take(')')) {
        --depth;
        on_main_line_ = false;
        if (depth > 0 && !next_is('(') && !next_is(')')) refuse_stray_text();
      } else if (!take(';')) {
        read_property();
      }
    } while (depth > 0);
  }

  void read_property() {
    const auto size = std::find_if_not(rest_.begin(), rest_.end(), is_letter) - rest_.begin();
    const std::string_view word = rest_.substr(0, size);
    if (word.empty() || !trim(rest_.substr(size, 80)).starts_with('[')) refuse_stray_text();
    // Old files spell AB as AddBlack.
    std::string name(word);
    std::erase_if(name, [](char c) { return c == lower(c); });
    if (name.empty() || name.size() > 16) {
      refuse_line(line_,
                  tr("{text} is not a property of SGF. Their names are capitals, as in B[hh].",
                     quote(word)));
    }
    rest_.remove_prefix(size);
    while (take('[')) {
      NumberedLine value = read_value();
      if (on_main_line_) file_.main_line.push_back({name, std::move(value)});
    }
  }

  NumberedLine read_value() {
    NumberedLine value{line_, ""};
    while (!rest_.starts_with(']')) {
      // In Big5, GBK and Shift JIS, a character's second byte may look like the escape.
      const bool follows_high_byte =
          !value.text.empty() && static_cast<unsigned char>(value.text.back()) >= 0x80;
      if (!is_utf8_ && follows_high_byte && rest_.starts_with("\\]")) refuse_charset();
      if (rest_.starts_with('\\')) advance();
      if (rest_.empty()) refuse_stray_text();
      value.text += rest_[0];
      advance();
    }
    advance();
    return value;
  }

  bool next_is(char wanted) {
    while (!rest_.empty() && blanks.find(rest_[0]) != std::string_view::npos) advance();
    return rest_.starts_with(wanted);
  }

  bool take(char wanted) {
    const bool is_there = next_is(wanted);
    if (is_there) advance();
    return is_there;
  }

  void advance() {
    if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) ++line_;
    rest_.remove_prefix(1);
  }

  [[noreturn]] void refuse_charset() const {
    refuse_line(line_, tr("This SGF is not in UTF-8. Name its character set, as in CA[Big5]."));
  }

  [[noreturn]] void refuse_stray_text() const {
    if (rest_.empty()) refuse_line(line_, tr("This SGF is cut short: it has no closing bracket."));
    if (!is_utf8_) refuse_charset();
    std::string_view text = rest_;
    refuse_line(line_, tr("{text} is out of place in this SGF. Inside a comment, write ] as \\].",
                          quote(cut_line(text), 20)));
  }

  std::string_view rest_;
  bool is_utf8_;
  int line_ = 1;
  bool on_main_line_ = true;
  SgfFile file_;
};

}  // namespace

bool is_sgf(std::string_view text) {
  text = trim(text);
  return text.starts_with('(') && trim(text.substr(1)).starts_with(';');
}

// The bytes cannot be parsed before they are decoded, so this only searches them.
std::string_view sgf_charset(std::string_view bytes) {
  if (!is_sgf(bytes) || bytes.starts_with("\xEF\xBB\xBF")) return {};
  for (std::size_t at = 0; (at = bytes.find("CA[", at + 1)) != std::string_view::npos;) {
    const char before = bytes[bytes.find_last_not_of(blanks, at - 1)];
    if (before != ';' && before != ']') continue;
    const std::string_view value = bytes.substr(at + 3);
    return trim(value.substr(0, value.find(']')));
  }
  return {};
}

SgfFile read_sgf_syntax(std::string_view text) { return SgfReader(text).read(); }

}  // namespace ttt
