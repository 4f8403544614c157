// A rectangle of characters, on which both the line dialogue and the full screen draw.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

// What a character means. The screen decides how that looks. Code is for a QR code, which
// must be white on black.
enum class Ink : std::uint8_t { Plain, Faint, Strong, X, O, Good, Bad, Accent, Code };

struct Glyph {
  char32_t code = U' ';  // 0 in the column that a wide character reaches into.
  Ink ink = Ink::Plain;
  bool inverse = false;
  char32_t accent = 0;  // A combining character.
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] bool fits(Size room) const { return width <= room.width && height <= room.height; }
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int middle_x() const { return x + (width / 2); }
  [[nodiscard]] int middle_y() const { return y + (height / 2); }
  [[nodiscard]] bool contains(int column, int row) const {
    return column >= x && column < x + width && row >= y && row < y + height;
  }
};

// Whatever falls outside is dropped.
class Canvas {
 public:
  explicit Canvas(Size size = {});

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Glyph& at(int x, int y) const { return glyphs_[(y * size_.width) + x]; }

  void put(int x, int y, const Glyph& glyph);

  // Returns the column after the text.
  int write(int x, int y, std::string_view text, Ink ink = Ink::Plain);
  void write_centred(int middle_x, int y, std::string_view text, Ink ink = Ink::Plain);

  void clear(const Rect& area);
  void invert(const Rect& area);
  void paste(int x, int y, const Canvas& picture);

  // Its lines without trailing spaces, each with a newline.
  [[nodiscard]] std::string text() const;

 private:
  Size size_;
  std::vector<Glyph> glyphs_;
};

// In columns, of which a Chinese character takes two.
int text_width(std::string_view text);

// With spaces after it, up to `width` columns.
std::string padded(std::string_view text, int width);

// Breaks at spaces and newlines, and between Chinese characters. Any other word is broken only if
// it is longer than a line.
std::vector<std::string> wrap(std::string_view text, int width);

// The one such locale that the system has without being asked to install it.
#ifdef __APPLE__
constexpr const char* utf8_locale = "UTF-8";
#else
constexpr const char* utf8_locale = "C.UTF-8";
#endif

// Whether the user's locale is UTF-8. A language other than English needs that, and so counts as
// it.
bool locale_is_utf8();

// The text as the user's locale can show it: outside UTF-8, in ASCII.
std::string localised(std::string_view text);

}  // namespace ttt
