#include "classroom/drivers/console/screen.hpp"

#include <vterm.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/drivers/bytes.hpp"

namespace ttt::classroom {
namespace {

constexpr char32_t second_half = 0;  // Of a wide character.
constexpr int most_numbers = 16;
constexpr std::size_t most_lines = 100'000;

// A line that is not UTF-8 is in some old character set. Each byte becomes a letter of its own, so
// that different words stay different.
std::string as_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    text += is_utf8(line) ? std::string(line) : bytes_as_letters(line);
    bytes.remove_prefix(line.size());
  }
  return text;
}

bool is_on_screen(int index) { return index >= 0 && index < VirtualScreen::size; }

}  // namespace

struct VirtualScreen::Callbacks {
  static int put(VTermGlyphInfo* glyph, VTermPos at, void* user) {
    VirtualScreen& screen = *static_cast<VirtualScreen*>(user);
    if (!is_on_screen(at.row) || !is_on_screen(at.col)) return 1;
    std::u32string& line = screen.rows_[at.row];
    if (std::ssize(line) < at.col + 2) line.resize(at.col + 2, ' ');
    line[at.col] = glyph->chars[0];
    if (glyph->width == 2) line[at.col + 1] = second_half;
    screen.note_row(at.row);
    return 1;
  }

  static int move(VTermPos to, VTermPos from, int /*visible*/, void* user) {
    VirtualScreen& screen = *static_cast<VirtualScreen*>(user);
    if (to.row == 0 && to.col == 0 && from.row > 0) {
      screen.keep_new_lines();  // It is about to draw afresh.
    } else if (to.row != from.row && to.col != from.col) {
      screen.draws_by_coordinates_ = true;
    } else if (to.row == from.row + 1 && is_on_screen(from.row)) {
      screen.note_row(from.row);  // A blank line may be a board's empty row.
    }
    return 1;
  }

  // libvterm erases the area if this returns 0, which will do for the rarer kinds of scrolling.
  static int scroll(VTermRect area, int rows, int columns, void* user) {
    VirtualScreen& screen = *static_cast<VirtualScreen*>(user);
    if (area.start_row != 0 || area.end_row != size || rows != 1 || columns != 0) return 0;
    screen.note_row(size - 1);
    if (screen.first_new_row_ == 0) screen.keep_line(0);
    screen.first_new_row_ = std::max(screen.first_new_row_ - 1, 0);
    --screen.last_new_row_;
    screen.rows_.pop_front();
    screen.rows_.emplace_back();
    return 1;
  }

  static int erase(VTermRect area, int /*selective*/, void* user) {
    VirtualScreen& screen = *static_cast<VirtualScreen*>(user);
    if (area.start_row == 0 && area.end_row == size) screen.keep_new_lines();
    for (int row = std::max(area.start_row, 0); row < std::min(area.end_row, size); ++row) {
      std::u32string& line = screen.rows_[row];
      for (int at = std::max(area.start_col, 0); at < area.end_col && at < std::ssize(line); ++at) {
        line[at] = ' ';
      }
    }
    return 1;
  }
};

VirtualScreen::VirtualScreen() : terminal_(vterm_new(size, size), vterm_free) {
  static const VTermStateCallbacks callbacks = [] {
    VTermStateCallbacks all{};
    all.putglyph = Callbacks::put;
    all.movecursor = Callbacks::move;
    all.scrollrect = Callbacks::scroll;
    all.erase = Callbacks::erase;
    return all;
  }();
  vterm_set_utf8(terminal_.get(), 1);
  vterm_output_set_callback(terminal_.get(), [](const char*, std::size_t, void*) {}, nullptr);
  VTermState* state = vterm_obtain_state(terminal_.get());
  vterm_state_reset(state, 1);
  vterm_state_set_callbacks(state, &callbacks, this);
  write("\x1b[?7l");  // A line that is too long is cut off.
}

Lines VirtualScreen::show(std::string_view output) {
  write(as_utf8(output));
  keep_new_lines();
  write("\r\n");  // As the Enter key will do.
  first_new_row_ = size;
  last_new_row_ = -1;
  return std::exchange(seen_, {});
}

// The output is a stranger's, and libvterm trusts it too far: it overruns a buffer on a sequence
// with more than 16 numbers, and the command "b", to repeat a character, can loop for ever.
void VirtualScreen::write(std::string_view bytes) {
  std::string safe;
  for (const char byte : bytes) {
    const bool is_final = numbers_size_ && byte >= '@' && byte <= '~';
    if (is_final || byte == '\x1b') numbers_size_.reset();
    if (!numbers_size_ || ++*numbers_size_ < most_numbers) {
      safe += is_final && byte == 'b' ? 'm' : byte;
    }
    if (is_after_escape_ && byte == '[') numbers_size_ = 0;
    // Only a byte from this range says what an escape is for.
    if (byte == '\x1b' || (byte >= '0' && byte <= '~')) is_after_escape_ = byte == '\x1b';
  }
  vterm_input_write(terminal_.get(), safe.data(), safe.size());
}

void VirtualScreen::note_row(int row) {
  first_new_row_ = std::min(first_new_row_, row);
  last_new_row_ = std::max(last_new_row_, row);
}

void VirtualScreen::keep_line(int row) {
  // A program that keeps redrawing a full screen must not fill our memory.
  if (seen_.size() >= most_lines) seen_.erase(seen_.begin(), seen_.end() - size);
  std::u32string line = rows_[row].substr(0, rows_[row].find_last_not_of(' ') + 1);
  std::erase(line, second_half);
  seen_.push_back(to_utf8(line));
}

void VirtualScreen::keep_new_lines() {
  if (draws_by_coordinates_ && last_new_row_ >= 0) {
    note_row(0);
    for (int row = 0; row < size; ++row) {
      if (rows_[row].find_first_not_of(' ') != std::u32string::npos) note_row(row);
    }
  }
  for (int row = first_new_row_; row <= last_new_row_; ++row) keep_line(row);
  first_new_row_ = size;
  last_new_row_ = -1;
}

}  // namespace ttt::classroom
