#include "terminal/drawing/canvas.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {

Canvas::Canvas(Size size)
    : size_(size), glyphs_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(int x, int y, const Glyph& glyph) {
  if (Rect{0, 0, size_.width, size_.height}.contains(x, y)) glyphs_[(y * size_.width) + x] = glyph;
}

int Canvas::write(int x, int y, std::string_view text, Ink ink) {
  for (const char32_t code : to_utf32(text)) put(x++, y, {code, ink});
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
    for (int x = 0; x < size_.width; ++x) text += at(x, y).code;
    while (text.ends_with(U' ')) text.pop_back();
    text += U'\n';
  }
  return to_utf8(text);
}

int text_width(std::string_view text) { return static_cast<int>(to_utf32(text).size()); }

std::vector<std::string> wrap(std::string_view text, int width) {
  const auto most = static_cast<std::size_t>(std::max(width, 1));
  std::vector<std::string> lines;
  const std::u32string whole = to_utf32(text);
  for (std::u32string_view rest = whole; !rest.empty();) {
    std::size_t end = std::min(rest.find(U'\n'), rest.size());
    if (end > most) end = rest.rfind(U' ', most);
    const bool inside_word = end == std::u32string_view::npos;
    lines.push_back(to_utf8(rest.substr(0, inside_word ? most : end)));
    rest.remove_prefix(inside_word ? most : std::min(end + 1, rest.size()));
  }
  return lines;
}

bool locale_is_utf8() {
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
