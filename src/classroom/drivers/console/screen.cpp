#include "classroom/drivers/console/screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"

namespace ttt::classroom {
namespace {

constexpr char32_t escape = 0x1B;
constexpr char32_t shift_out = 0x0E;
constexpr char32_t shift_in = 0x0F;
constexpr int tab_width = 8;

// "12;3" as 12 and 3. One that is left out is 0.
std::array<int, 2> two_numbers(std::u32string_view parameters) {
  std::array<int, 2> numbers{};
  std::size_t index = 0;
  for (const char32_t c : parameters) {
    if (c == ';') ++index;
    if (c < '0' || c > '9' || index >= numbers.size()) continue;
    numbers[index] = std::min((numbers[index] * 10) + static_cast<int>(c - '0'), Screen::size);
  }
  return numbers;
}

}  // namespace

Lines Screen::show(std::string_view output) {
  const std::u32string characters = to_utf32(output);
  for (std::u32string_view text = characters; !text.empty();) obey(text);
  keep_new_lines();
  ++row_;  // As the Enter key will do.
  column_ = 0;
  return std::exchange(seen_, {});
}

// Takes one character or escape sequence from the front of `text`.
void Screen::obey(std::u32string_view& text) {
  const auto next = [&text] {
    const char32_t first = text.empty() ? 0 : text.front();
    text.remove_prefix(text.empty() ? 0 : 1);
    return first;
  };
  switch (const char32_t character = next()) {
    case '\n':
      if (first_new_row_ < 0) first_new_row_ = row_;  // A blank line may be a board's empty row.
      ++row_;
      return;
    case '\r': column_ = 0; return;
    case '\b': column_ = std::max(column_ - 1, 0); return;
    case '\t': column_ += tab_width - (column_ % tab_width); return;
    case shift_out:
    case shift_in: draws_lines_ = character == shift_out; return;
    case escape: break;
    default: return put(character);
  }
  switch (next()) {
    case '[': {
      const std::u32string_view parameters =
          text.substr(0, text.find_first_not_of(U"0123456789:;<=>? "));
      text.remove_prefix(parameters.size());
      return obey_control_sequence(parameters, next());
    }
    case ']':  // The window's title.
      return text.remove_prefix(std::min(text.find_first_of(U"\a\x1b"), text.size()));
    case '(': draws_lines_ = next() == '0'; return;
    case ')': next(); return;
    case 'c': return obey_control_sequence(U"2", 'J');
    default: return;
  }
}

void Screen::obey_control_sequence(std::u32string_view parameters, char32_t command) {
  const auto [first, second] = two_numbers(parameters);
  const int count = std::max(first, 1);
  switch (command) {
    case 'F': column_ = 0; [[fallthrough]];
    case 'A': row_ = std::max(row_ - count, 0); return;
    case 'B': row_ += row_ < size ? count : 1; return;
    case 'C': column_ += count; return;
    case 'D': column_ = std::max(column_ - count, 0); return;
    case 'G': column_ = count - 1; return;
    case 'H':
    case 'f':
      row_ = count - 1;
      column_ = std::max(second, 1) - 1;
      if (row_ == 0 && column_ == 0) return keep_new_lines();  // It is about to draw afresh.
      draws_by_coordinates_ = true;
      return;
    case 'J':
      if (first == 0) {
        erase_in_line(0);
        return rows_.resize(row_ + 1);
      }
      if (first != 2) return;
      keep_new_lines();
      return rows_.clear();
    case 'K': return erase_in_line(first);
    default: return;  // Colours, above all.
  }
}

void Screen::put(char32_t character) {
  if (character < ' ' || column_ >= size) return;
  if (draws_lines_ && character >= 'j' && character <= 'x') {
    character = character == 'x' ? '|' : '-';
  }
  std::u32string& text = line();
  if (std::ssize(text) <= column_) text.resize(column_ + 1, ' ');
  text[column_++] = character;
  if (first_new_row_ < 0 || row_ < first_new_row_) first_new_row_ = row_;
}

// Part 0 is from the cursor on, 1 is up to it, and 2 is all.
void Screen::erase_in_line(int part) {
  std::u32string& text = line();
  const std::size_t cursor = std::min<std::size_t>(column_, text.size());
  if (part == 1) std::fill_n(text.begin(), cursor, ' ');
  if (part != 1) text.resize(part == 0 ? cursor : 0);
}

void Screen::keep_new_lines() {
  if (first_new_row_ < 0) return;
  for (int row = draws_by_coordinates_ ? 0 : first_new_row_; row < std::ssize(rows_); ++row) {
    // A program that keeps redrawing a full screen must not fill our memory.
    if (seen_.size() >= 100'000) seen_.erase(seen_.begin(), seen_.end() - size);
    seen_.push_back(to_utf8(rows_[row].substr(0, rows_[row].find_last_not_of(' ') + 1)));
  }
  first_new_row_ = -1;
}

std::u32string& Screen::line() {
  if (std::ssize(rows_) <= row_) rows_.resize(row_ + 1);
  return rows_[row_];
}

}  // namespace ttt::classroom
