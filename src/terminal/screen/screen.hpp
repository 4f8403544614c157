// The terminal in full-screen mode. This is the only file that knows ncurses.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/keyboards.hpp"
#include "base/text.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {

enum class Key : std::uint8_t {
  None,  // Time has passed, or the window has changed.
  Character,
  Enter,
  Escape,
  Backspace,
  Up,
  Down,
  Left,
  Right,
  Home,
  End,
  Click
};

// In lower case, whatever the keyboard's layout; 0 if it has none.
inline char letter_on_key(char32_t character) {
  const char32_t key = ascii_key(character);
  return key < 128 ? lower(static_cast<char>(key)) : '\0';
}

struct Keystroke {
  Key key = Key::None;
  char32_t character = 0;
  int target = 0;  // For a click: the number of what was clicked.

  [[nodiscard]] bool is(char letter) const {
    return key == Key::Character && letter_on_key(character) == letter;
  }
};

// One screenful, and what a click on each part of it means.
struct Page {
  struct ClickArea {
    Rect area;
    Keystroke event;
  };

  Canvas canvas;
  std::vector<ClickArea> click_areas;
  Size needs;  // If the window is smaller, it says so instead.
};

class Screen {
 public:
  // Returns nothing if the terminal is of an unknown kind, or cannot place the cursor.
  static std::unique_ptr<Screen> open();

  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();  // Leaves the terminal as it was found.

  [[nodiscard]] bool unicode() const { return unicode_; }
  [[nodiscard]] bool has_colour() const { return colour_; }
  [[nodiscard]] static Page blank_page();

  // Shows the page and waits for an event: only briefly if `busy`, and only until the descriptor
  // `news` is readable. Throws Quit on Ctrl-D or a signal.
  Keystroke present(const Page& page, bool busy = false, int news = -1);

 private:
  Screen();
  void show(const Canvas& canvas) const;

  bool unicode_ = false;
  bool colour_ = false;
};

// Applies a character or a backspace to a line that is being typed.
void edit_line(std::string& line, const Keystroke& event);

}  // namespace ttt
