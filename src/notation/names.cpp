#include "notation/names.hpp"

#include <algorithm>
#include <optional>

#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr int letters = 26;

// Typed text as letters and numbers. "b, 2" has the form "LN" and the values 2 and 2.
struct Tokens {
  std::string form;
  std::vector<int> values;  // Letters count from 1, as typed numbers do.
};

// A letter counts as the Latin one that it looks like, or else as the one on its key.
std::string in_latin_letters(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  constexpr std::string_view arabic_b = "\u0644\u0627";
  std::u32string codes = to_utf32(replaced(with_ascii_lookalikes(text), arabic_b, "b"));
  std::transform(codes.begin(), codes.end(), codes.begin(), ascii_key);
  return to_utf8(codes);
}

// The form is empty if anything but spaces and single commas stands between the tokens.
Tokens tokenise(Shape shape, std::string_view text) {
  Tokens tokens;
  for (text = trim(text); !text.empty();) {
    if (!tokens.form.empty() && text[0] == ',') text = trim(text.substr(1));
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    // No board has a thousand cells, so 000000001 is something else than box 1.
    if (const auto number = digits.size() <= 3 ? read_number(digits) : std::nullopt) {
      tokens.form += 'N';
      tokens.values.push_back(*number);
      text = trim(text.substr(digits.size()));
    } else if (!text.empty() && is_letter(text[0])) {
      const std::size_t size =
          shape.rows > letters && text.size() > 1 && is_letter(text[1]) ? 2 : 1;
      int value = 0;
      for (const char c : text.substr(0, size)) value = (value * letters) + lower(c) - 'a' + 1;
      tokens.form += 'L';
      tokens.values.push_back(value);
      text = trim(text.substr(size));
    } else {
      return {};
    }
  }
  return tokens;
}

std::optional<int> to_cell(Shape shape, std::string_view form, std::span<const int> values,
                           bool numpad) {
  if (form == "N" && values[0] >= 1 && values[0] <= (shape.falls ? shape.columns : shape.cells())) {
    if (shape.falls) return values[0] - 1;
    return box_number(shape, values[0] - 1, numpad) - 1;  // Flipping the rows is its own inverse.
  }
  if (form != "LN" && form != "NL" && form != "NN") return std::nullopt;
  const int row = values[form == "NL" ? 1 : 0] - 1;
  const int column = values[form == "NL" ? 0 : 1] - 1;
  if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns) return std::nullopt;
  return (row * shape.columns) + column;
}

std::optional<int> read_cell(Shape shape, std::string_view text, bool numpad) {
  const Tokens tokens = tokenise(shape, text);
  return to_cell(shape, tokens.form, tokens.values, numpad);
}

std::optional<Move> read_slide(Shape shape, std::string_view text, bool numpad) {
  std::optional<int> from;
  std::optional<int> to;
  for (const std::string_view dash : {"-", "–"}) {
    if (const std::size_t at = text.find(dash); at != std::string_view::npos) {
      from = read_cell(shape, text.substr(0, at), numpad);
      to = read_cell(shape, text.substr(at + dash.size()), numpad);
    }
  }
  if (const Tokens tokens = tokenise(shape, text); tokens.form.size() == 4) {
    const std::span<const int> values = tokens.values;
    from = to_cell(shape, tokens.form.substr(0, 2), values.first(2), numpad);
    to = to_cell(shape, tokens.form.substr(2), values.last(2), numpad);
  }
  if (!from || !to) return std::nullopt;
  return Move::slide(*from, *to);
}

// The piece is the last character, after an equals sign, a space or nothing.
std::optional<Move> read_placed_piece(Shape shape, std::string_view text, bool numpad) {
  const std::size_t choice = lower(shape.choices()).find(lower(text.back()));
  std::string_view place = trim(text.substr(0, text.size() - 1));
  if (place.ends_with('=')) place.remove_suffix(1);
  const std::optional<int> cell = read_cell(shape, place, numpad);
  if (choice == std::string::npos || !cell) return std::nullopt;
  return Move::place(*cell, shape.choices()[choice]);
}

}  // namespace

std::string row_name(int row) {
  return cat(row < letters ? "" : row_name((row / letters) - 1),
             static_cast<char>('A' + (row % letters)));
}

std::string cell_name(Shape shape, int cell) {
  return cat(row_name(cell / shape.columns), (cell % shape.columns) + 1);
}

std::string move_name(Shape shape, Move move) {
  if (move.to() >= shape.cells() || move.from() >= shape.cells()) return "?";
  const std::string to = cell_name(shape, move.to());
  if (move.piece() != 0) return cat(to, '=', move.piece());
  return move.is_slide() ? cat(cell_name(shape, move.from()), '-', to) : to;
}

std::vector<std::string> move_names(Shape shape, std::span<const Move> moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(move_name(shape, move));
  return names;
}

bool is_straight(const Line& line) {
  const auto bends = [&line](int one, int next) { return next - one != line[1] - line[0]; };
  return std::adjacent_find(line.begin(), line.end(), bends) == line.end();
}

std::string line_name(Shape shape, const Line& line) {
  std::vector<std::string> names;
  for (const int cell : is_straight(line) ? Line{line.front(), line.back()} : line) {
    names.push_back(cell_name(shape, cell));
  }
  return join(names, "–");
}

int box_number(Shape shape, int cell, bool numpad) {
  return (numpad && shape.is_3x3() ? ((2 - (cell / 3)) * 3) + (cell % 3) : cell) + 1;
}

bool is_cell_name(Shape shape, std::string_view text) {
  return read_cell(shape, in_latin_letters(text), false).has_value();
}

bool is_column_name(Shape shape, std::string_view text) {
  if (!shape.falls) return false;
  const std::string ascii = lower(in_latin_letters(text));
  const std::size_t last = ascii.find_last_not_of(cat(blanks, '=', lower(shape.choices())));
  return tokenise(shape, ascii.substr(0, last + 1)).form == "N";
}

std::string typing_help(Shape shape) {
  const std::string_view choices = shape.choices();
  std::vector<std::string> pieces;
  for (const char piece : choices) pieces.push_back(cat(piece));
  return sentences(
      {shape.falls
           ? tr("Type a column from 1 to {last}.", shape.columns)
           : tr("Type a cell from A1 to {cell}, such as B2, or a box number from 1 to {last}.",
                cell_name(shape, shape.cells() - 1), shape.cells()),
       choices.empty() ? ""
                       : tr("Add the piece, as in {move}: {pieces}.",
                            cat(shape.falls ? "2=" : "B2=", choices.back()), either_of(pieces)),
       shape.slides ? tr("Type a slide as A1-B2.") : ""});
}

Move read_move(Shape shape, std::string_view text, bool numpad) {
  text = trim(text);
  if (text.empty()) {
    const bool is_plain = !shape.falls && shape.choices().empty();
    throw EmptyInput(is_plain ? tr("Type a move, such as B2.") : typing_help(shape));
  }
  const std::string ascii = in_latin_letters(text);
  if (const auto cell = read_cell(shape, ascii, numpad)) return Move::place(*cell);
  if (const auto move = ascii.empty() ? std::nullopt : read_placed_piece(shape, ascii, numpad)) {
    return *move;
  }
  if (const auto slide = shape.slides ? read_slide(shape, ascii, numpad) : std::nullopt) {
    return *slide;
  }
  throw InvalidInput(
      sentences({tr("{text} is not a move on this board.", quote(text)), typing_help(shape)}));
}

std::vector<std::string_view> split_moves(std::string_view list) {
  return split(list, cat(blanks, ','));
}

}  // namespace ttt
