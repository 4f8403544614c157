#include "terminal/drawing/canvas.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "base/language.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

int width_of(char32_t code) {
  if (code < 0x300) return 1;  // All before the combining accents; so our own text needs no locale.
  static const locale_t utf8 =
      newlocale(LC_CTYPE_MASK, utf8_locale, nullptr);  // NOLINT(*-misplaced-const)
  locale_t before = uselocale(utf8);
  const int width = wcwidth(static_cast<wchar_t>(code));
  uselocale(before);
  return width < 0 ? 1 : width;
}

// How many of the characters fit in `width` columns; one at least.
std::size_t fitting(std::u32string_view text, int width) {
  std::size_t count = 0;
  while (count < text.size() && (width -= width_of(text[count])) >= 0) ++count;
  return std::max<std::size_t>(count, 1);
}

// Whether a line may end between these two. Chinese has no spaces, and no line starts with a stop.
bool may_break_between(char32_t before, char32_t after) {
  const bool is_stop =
      std::u32string_view(U"，。：；！？、）”").find(after) != std::u32string_view::npos;
  return after == U' ' ||
         (!is_stop && before != U'（' && (width_of(before) == 2 || width_of(after) == 2));
}

}  // namespace

Canvas::Canvas(Size size)
    : size_(size), glyphs_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(int x, int y, const Glyph& glyph) {
  if (Rect{0, 0, size_.width, size_.height}.contains(x, y)) glyphs_[(y * size_.width) + x] = glyph;
}

int Canvas::write(int x, int y, std::string_view text, Ink ink) {
  Glyph last{U' ', ink};
  for (const char32_t code : to_utf32(text)) {
    const int width = width_of(code);
    if (width == 0) {
      last.accent = code;
      put(x - width_of(last.code), y, last);
      continue;
    }
    put(x, y, last = {code, ink});
    if (width == 2) put(x + 1, y, {0, ink});
    x += width;
  }
  return x;
}

void Canvas::write_centred(int middle_x, int y, std::string_view text, Ink ink) {
  write(middle_x - (text_width(text) / 2), y, text, ink);
}

void Canvas::clear(const Rect& area) { paste(area.x, area.y, Canvas({area.width, area.height})); }

void Canvas::invert(const Rect& area) {
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      if (area.contains(x, y)) glyphs_[(y * size_.width) + x].inverse = true;
    }
  }
}

void Canvas::paste(int x, int y, const Canvas& picture) {
  for (int row = 0; row < picture.size_.height; ++row) {
    for (int column = 0; column < picture.size_.width; ++column) {
      put(x + column, y + row, picture.at(column, row));
    }
  }
}

std::string Canvas::text() const {
  std::u32string text;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) text += {at(x, y).code, at(x, y).accent};
    std::erase(text, 0);
    while (text.ends_with(U' ')) text.pop_back();
    text += U'\n';
  }
  return to_utf8(text);
}

int text_width(std::string_view text) {
  int width = 0;
  for (const char32_t code : to_utf32(text)) width += width_of(code);
  return width;
}

std::string padded(std::string_view text, int width) {
  return cat(text, std::string(std::max(width - text_width(text), 0), ' '));
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  const std::u32string whole = to_utf32(text);
  for (std::u32string_view rest = whole; !rest.empty();) {
    const std::size_t most = fitting(rest, width);
    std::size_t end = std::min(rest.find(U'\n'), rest.size());
    if (end > most) {
      end = most;
      while (end > 0 && !may_break_between(rest[end - 1], rest[end])) --end;
      if (end == 0) end = most;
    }
    lines.push_back(to_utf8(rest.substr(0, end)));
    rest.remove_prefix(end);
    if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
  }
  return lines;
}

bool locale_is_utf8() {
  if (!current_language().forms.empty()) return true;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string locale = lower(value);
    return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
  }
  return false;
}

std::string localised(std::string_view text) {
  if (locale_is_utf8()) return std::string(text);
  std::u32string codes = to_utf32(text);
  // Our own text has only these two. Anything else is the user's, and goes back as it came.
  std::replace(codes.begin(), codes.end(), U'–', U'-');
  std::replace(codes.begin(), codes.end(), U'è', U'e');
  return to_utf8(codes);
}

}  // namespace ttt
