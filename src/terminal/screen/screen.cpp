#include "terminal/screen/screen.hpp"

#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "host/signals.hpp"
#include "terminal/dialogue/console.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1  // NOLINT(*-macro-to-enum)
#include <curses.h>

namespace ttt {
namespace {

struct Look {
  short colour;
  attr_t attributes;
};

// By Ink. Colour -1 is the terminal's own.
constexpr std::array<Look, 8> looks = {{{-1, A_NORMAL},
                                        {-1, A_DIM},
                                        {-1, A_BOLD},
                                        {COLOR_CYAN, A_BOLD},
                                        {COLOR_MAGENTA, A_BOLD},
                                        {COLOR_GREEN, A_BOLD},
                                        {COLOR_RED, A_BOLD},
                                        {COLOR_YELLOW, A_BOLD}}};

constexpr wint_t ctrl_d = 4;
constexpr wint_t ctrl_l = 12;
constexpr wint_t escape = 27;
constexpr wint_t rubout = 127;

Event click(const Page& page) {
  // A quick press and release arrive as one key, with both in the queue.
  for (MEVENT mouse = {}; getmouse(&mouse) == OK;) {
    for (const Page::Button& button : page.buttons) {
      const bool pressed = (mouse.bstate & BUTTON1_PRESSED) != 0;
      if (pressed && button.area.contains(mouse.x, mouse.y)) return button.event;
    }
  }
  return {};
}

Event function_key(wint_t code, const Page& page) {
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
    default: return {};
  }
}

Event typed_key(wint_t code) {
  if (code == ctrl_d) throw Quit();
  if (code == ctrl_l) clearok(curscr, TRUE);
  if (code == '\n' || code == '\r') return {Key::Enter};
  if (code == escape) return {Key::Escape};
  if (code == rubout || code == '\b') return {Key::Backspace};
  if (code == '\t') return {Key::Down};
  return code < ' ' ? Event{} : Event{Key::Character, static_cast<char32_t>(code)};
}

bool has_hung_up() {
  pollfd terminal{STDIN_FILENO, POLLIN, 0};
  return poll(&terminal, 1, 0) > 0 && (terminal.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

Canvas too_small_notice(Size window, Size needs) {
  Canvas canvas(window);
  int y = 0;
  for (const std::string& line : wrap(cat("The window is too small. Make it at least ", needs.width,
                                          'x', needs.height, ", or quit with q and use --plain."),
                                      window.width)) {
    canvas.write(0, y++, line);
  }
  return canvas;
}

}  // namespace

std::unique_ptr<Screen> Screen::open() {
  static_cast<void>(std::setlocale(LC_CTYPE, ""));
  if (newterm(nullptr, stdout, stdin) == nullptr) return nullptr;
  std::unique_ptr<Screen> screen(new Screen());
  return tigetstr("cup") == nullptr ? nullptr : std::move(screen);
}

// ncurses restores the terminal round Ctrl-Z by itself, and turns a resize into a key.
Screen::Screen() : unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
  cbreak();
  noecho();
  keypad(stdscr, TRUE);
  set_escdelay(30);
  curs_set(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
  mouseinterval(0);
  const char* no_colour = std::getenv("NO_COLOR");
  colour_ = (no_colour == nullptr || *no_colour == '\0') && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  for (std::size_t ink = 1; colour_ && ink < looks.size(); ++ink) {
    init_pair(static_cast<short>(ink), looks[ink].colour, -1);
  }
}

Screen::~Screen() { endwin(); }

Page Screen::blank_page() { return {Canvas({COLS, LINES}), {}, {}}; }

void Screen::show(const Canvas& canvas) const {
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const Glyph& glyph = canvas.at(x, y);
      // The canvas has one column for each character, so wider ones cannot be shown.
      const auto code = static_cast<wchar_t>(glyph.code);
      const std::array<wchar_t, 2> text = {wcwidth(code) == 1 ? code : L'?', 0};
      // Inverted, each ink would be a background of its own; the cursor must be one block.
      const auto ink = static_cast<short>(glyph.inverse ? Ink::Plain : glyph.ink);
      cchar_t character = {};
      setcchar(&character, text.data(), looks[ink].attributes | (glyph.inverse ? A_REVERSE : 0),
               colour_ ? ink : short{0}, nullptr);
      mvwadd_wch(stdscr, y, x, &character);
    }
  }
  wrefresh(stdscr);
}

Event Screen::present(const Page& page, bool busy) {
  const bool fits = page.needs.fits(page.canvas.size());
  show(fits ? page.canvas : too_small_notice(page.canvas.size(), page.needs));
  wtimeout(stdscr, busy ? 25 : 200);
  wint_t code = 0;
  int kind = ERR;
  do {
    if (interrupted() || has_hung_up()) throw Quit();
    kind = wget_wch(stdscr, &code);
  } while (kind == ERR && !busy);
  if (kind == ERR) return {};
  const Event event = kind == KEY_CODE_YES ? function_key(code, page) : typed_key(code);
  if (!fits && event.is('q')) throw Quit();
  return fits ? event : Event{};
}

}  // namespace ttt
