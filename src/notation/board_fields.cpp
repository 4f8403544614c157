#include "notation/board_fields.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace ttt {
namespace {

char separator_of(std::string_view line) {
  char separator = ' ';
  std::ptrdiff_t most = 1;  // A row needs two, and a single one may belong to a label.
  for (const char candidate : {'|', ',', ';', '\t'}) {
    const std::ptrdiff_t count = std::count(line.begin(), line.end(), candidate);
    if (count > most) separator = candidate;
    most = std::max(most, count);
  }
  return separator;
}

bool is_code(std::string_view field) {
  return !field.empty() && is_digit(field.back()) &&
         field.find_first_not_of("0123456789-.") == std::string_view::npos;
}

// Whether every empty cell shows its own number, as on the boards of many beginners' programs.
bool is_numbered_from(int first, const BoardFields& cells) {
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const bool marked = cell_symbol(cells[cell]).value_or('.') != '.';
    if (!marked && read_number(cells[cell]) != first + cell) return false;
  }
  return true;
}

}  // namespace

BoardFields split_fields(std::string_view line) {
  const char separator = separator_of(line);
  BoardFields fields;
  std::string field;
  bool exists = separator != ' ';  // Between two spaces there is no empty field.
  char open_quote = 0;
  for (const char c : line) {
    const bool blank = c == ' ' || c == '\t';
    if (open_quote != 0 && c == open_quote) {
      open_quote = 0;
    } else if (open_quote == 0 && (c == '"' || (c == '\'' && field.empty()))) {
      open_quote = c;
      exists = true;
    } else if (open_quote == 0 && (separator == ' ' ? blank : c == separator)) {
      if (exists) fields.push_back(field);
      field.clear();
      exists = separator != ' ';
    } else if (open_quote != 0 || !blank) {
      field += c;
      exists = true;
    }
  }
  if (exists) fields.push_back(field);
  return fields;
}

BoardFields characters_of(std::string_view text) {
  BoardFields fields;
  for (const char c : text) fields.emplace_back(1, c);
  return fields;
}

std::optional<char> cell_symbol(std::string_view field) {
  std::string word = lower(trim(field));
  std::erase(word, '_');  // Some boards draw their rules so: _X_|___|_O_
  if (word == "x") return 'X';
  if (word == "o") return 'O';
  for (const std::string_view empty : {"", ".", "-", "b", "none", "null", "empty", "blank"}) {
    if (word == empty) return '.';
  }
  return std::nullopt;
}

bool may_be_cell(std::string_view field) { return cell_symbol(field) || is_code(field); }

std::string join_cells(Shape shape, const BoardFields& cells) {
  const bool has_numbers = shape.pieces == Pieces::Numbers;
  // A lone 0 in the first cell may as well be a mistyped O.
  const bool numbered =
      is_numbered_from(1, cells) ||
      (is_numbered_from(0, cells) && std::any_of(cells.begin() + 1, cells.end(), is_code));
  std::string text;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const std::string& field = cells[cell];
    if (is_code(field) && !numbered && !has_numbers) {
      throw InvalidInput(
          tr("This board has cells coded as digits, and {text} could mean either mark or an empty "
             "cell. Write X, O and .",
             quote(field)));
    }
    if (!may_be_cell(field)) {
      throw InvalidInput(tr("{text}, at {cell}, is not a cell. Write X, O, or . for an empty one.",
                            quote(field), cell_name(shape, cell)));
    }
    if (cell > 0 && cell % shape.columns == 0) text += '/';
    const bool is_number = has_numbers && is_code(field) && field != "0";
    text += is_number ? field : cat(cell_symbol(field).value_or('.'));
  }
  return text;
}

void refuse_size(Shape shape, const std::string& found) {
  throw InvalidInput(
      sentences({tr("Impossible board: wrong size. This game needs {rows} rows of {columns} cells.",
                    shape.rows, shape.columns),
                 found}));
}

void refuse_row(Shape shape, std::string_view row) {
  refuse_size(shape, tr("{text} does not fit.", quote(row)));
}

}  // namespace ttt
