#include "terminal/screen/screen.hpp"

#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "base/unicode.hpp"
#include "host/signals.hpp"
#include "terminal/dialogue/console.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1  // NOLINT(*-macro-to-enum)
#include <curses.h>

#include "base/message.hpp"

namespace ttt {
namespace {

struct Style {
  short colour = -1;
  attr_t attributes = A_NORMAL;
  short background = -1;
};

// By Ink. Colour -1 is the terminal's own.
constexpr std::array<Style, 9> styles = {{{-1, A_NORMAL},
                                          {-1, A_DIM},
                                          {-1, A_BOLD},
                                          {COLOR_CYAN, A_BOLD},
                                          {COLOR_MAGENTA, A_BOLD},
                                          {COLOR_GREEN, A_BOLD},
                                          {COLOR_RED, A_BOLD},
                                          {COLOR_YELLOW, A_BOLD},
                                          {COLOR_WHITE, A_BOLD, COLOR_BLACK}}};

constexpr wint_t ctrl_d = 4;
constexpr wint_t ctrl_l = 12;
constexpr wint_t escape = 27;
constexpr wint_t rubout = 127;

// In application mode a keypad's key sends ESC O and a letter, which is its character plus 64.
// Terminfo knows only some of these, and as arrows and corners, so we give each a code of our own.
constexpr std::string_view keypad_characters = "0123456789,-.\r";
constexpr wint_t keypad_codes = 0x4000;

// The rest of an escape sequence that ncurses does not know must not arrive as typing.
bool skip_unknown_sequence() {
  wtimeout(stdscr, 0);
  int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) ungetch(next);
    return false;
  }
  do {
    next = wgetch(stdscr);
  } while (next >= ' ' && next < '@');
  return true;
}

Keystroke typed_key(wint_t code) {
  if (code == ctrl_d) throw Quit();
  if (code == ctrl_l) clearok(curscr, TRUE);
  if (code == '\n' || code == '\r') return {Key::Enter};
  if (code == escape) return {skip_unknown_sequence() ? Key::None : Key::Escape};
  if (code == rubout || code == '\b') return {Key::Backspace};
  if (code == '\t') return {Key::Down};
  return code < ' ' ? Keystroke{} : Keystroke{Key::Character, static_cast<char32_t>(code)};
}

Keystroke click(const Page& page) {
  // A quick press and release arrive as one key, with both in the queue.
  for (MEVENT mouse = {}; getmouse(&mouse) == OK;) {
    for (const Page::ClickArea& area : page.click_areas) {
      const bool pressed = (mouse.bstate & BUTTON1_PRESSED) != 0;
      if (pressed && area.area.contains(mouse.x, mouse.y)) return area.event;
    }
  }
  return {};
}

Keystroke function_key(wint_t code, const Page& page) {
  switch (code) {
    case KEY_UP: return {Key::Up};
    case KEY_DOWN: return {Key::Down};
    case KEY_LEFT: return {Key::Left};
    case KEY_RIGHT: return {Key::Right};
    case KEY_HOME: return {Key::Home};
    case KEY_END: return {Key::End};
    case KEY_ENTER: return {Key::Enter};
    case KEY_BACKSPACE: return {Key::Backspace};
    case KEY_MOUSE: return click(page);
    default: return code >= keypad_codes ? typed_key(code - keypad_codes) : Keystroke{};
  }
}

short poll_now(int descriptor) {
  pollfd polled{descriptor, POLLIN, 0};
  return poll(&polled, 1, 0) > 0 ? polled.revents : short{0};
}

// POLLNVAL alone says nothing, since macOS answers it for a healthy /dev/tty.
bool has_hung_up() {
  const short state = poll_now(STDIN_FILENO);
  return (state & (POLLHUP | POLLERR)) != 0 ||
         ((state & POLLNVAL) != 0 && isatty(STDIN_FILENO) == 0);
}

Canvas too_small_notice(Size window, Size needs) {
  Canvas canvas(window);
  int y = 0;
  for (const std::string& line :
       wrap(tr("The window is too small. Make it at least {size}, or quit with q and use --plain.",
               cat(needs.width, 'x', needs.height)),
            window.width)) {
    canvas.write(0, y++, line);
  }
  return canvas;
}

}  // namespace

std::unique_ptr<Screen> Screen::open() {
  static_cast<void>(std::setlocale(LC_CTYPE, locale_is_utf8() ? utf8_locale : ""));
  if (newterm(nullptr, stdout, stdin) == nullptr) return nullptr;
  std::unique_ptr<Screen> screen(new Screen());
  return tigetstr("cup") == nullptr ? nullptr : std::move(screen);
}

// ncurses restores the terminal round Ctrl-Z by itself, and turns a resize into a key.
Screen::Screen() : unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
  cbreak();
  noecho();
  keypad(stdscr, TRUE);
  for (const char key : keypad_characters) {
    define_key(cat("\033O", static_cast<char>(key + 64)).c_str(),
               static_cast<int>(keypad_codes) + key);
  }
  set_escdelay(30);
  curs_set(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
  mouseinterval(0);
  const char* no_colour = std::getenv("NO_COLOR");
  colour_ = (no_colour == nullptr || *no_colour == '\0') && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  for (std::size_t ink = 1; colour_ && ink < styles.size(); ++ink) {
    init_pair(static_cast<short>(ink), styles[ink].colour, styles[ink].background);
  }
}

Screen::~Screen() { endwin(); }

Page Screen::blank_page() { return {Canvas({COLS, LINES}), {}, {}}; }

void Screen::show(const Canvas& canvas) const {
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const Glyph& glyph = canvas.at(x, y);
      if (glyph.code == 0) continue;
      const auto code = static_cast<wchar_t>(glyph.code);
      const std::array<wchar_t, 3> text = {wcwidth(code) > 0 ? code : L'?',
                                           static_cast<wchar_t>(glyph.accent), 0};
      // Inverted, each ink would be a background of its own; the cursor must be one block.
      const auto ink = static_cast<short>(glyph.inverse ? Ink::Plain : glyph.ink);
      cchar_t character = {};
      setcchar(&character, text.data(), styles[ink].attributes | (glyph.inverse ? A_REVERSE : 0),
               colour_ ? ink : short{0}, nullptr);
      mvwadd_wch(stdscr, y, x, &character);
    }
  }
  wrefresh(stdscr);
}

Keystroke Screen::present(const Page& page, bool busy, int news) {
  const bool fits = page.needs.fits(page.canvas.size());
  show(fits ? page.canvas : too_small_notice(page.canvas.size(), page.needs));
  wtimeout(stdscr, busy || news >= 0 ? 25 : 200);
  wint_t code = 0;
  int kind = ERR;
  do {
    if (interrupted() || has_hung_up()) throw Quit();
    kind = wget_wch(stdscr, &code);
  } while (kind == ERR && !busy && poll_now(news) == 0);
  if (kind == ERR) return {};
  const Keystroke event = kind == KEY_CODE_YES ? function_key(code, page) : typed_key(code);
  if (!fits && event.is('q')) throw Quit();
  return fits ? event : Keystroke{};
}

void edit_line(std::string& line, const Keystroke& event) {
  constexpr std::size_t longest = 1024;
  std::u32string codes = to_utf32(line);
  if (event.key == Key::Backspace && !codes.empty()) codes.pop_back();
  if (event.key == Key::Character && codes.size() < longest) codes += event.character;
  line = to_utf8(codes);
}

}  // namespace ttt
