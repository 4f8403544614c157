// Gomoku as other programs record it: SGF, and Piskvork's .psq. Both give the column first.
#include <algorithm>

#include "base/notation.hpp"
#include "base/text.hpp"
#include "session/game_text.hpp"

namespace ttt {
namespace {

// Reads "15", or the columns and the rows with `between` in between.
Shape read_record_size(int line, std::string_view text, std::string_view between) {
  const std::vector<std::string_view> sides = split(text, between);
  const auto side = [](std::string_view digits) { return read_number(trim(digits)).value_or(0); };
  const Shape shape = sides.empty() ? Shape{0, 0} : Shape{side(sides.back()), side(sides[0])};
  // Letters end at 26. Whether we have such a board is for the catalogue to say.
  const auto [least, most] = std::minmax(shape.rows, shape.columns);
  if (sides.size() > 2 || least < 1 || most > 26) {
    refuse_line(line, cat(quote(text), " is not the size of a gomoku board."));
  }
  return shape;
}

GameText gomoku_on(Shape shape, int line) {
  GameText game;
  const bool usual = shape.rows == 15 && shape.columns == 15;
  game.settings["game"] = {line, usual ? "gomoku" : cat(shape.rows, ',', shape.columns, ",5")};
  game.remark = "Black is X, and five or more in a row win.";
  return game;
}

int record_cell(Shape shape, int column, int row, const NumberedLine& source) {
  if (column < 0 || column >= shape.columns || row < 0 || row >= shape.rows) {
    refuse_line(source.number, cat(quote(source.text), " is not a cell of this board."));
  }
  return (row * shape.columns) + column;
}

struct SgfProperty {
  std::string name;
  NumberedLine value;
};

// The main line is the first branch of every fork, so it ends at the first closing bracket.
// Leaves what follows that in `text`.
std::vector<SgfProperty> cut_main_line(std::string_view& text) {
  std::vector<SgfProperty> properties;
  std::string name;
  int line = 1;
  bool in_value = false;
  bool escaped = false;
  for (char previous = 0; !text.empty(); text.remove_prefix(1)) {
    const char c = text[0];
    if (c == '\r' || (c == '\n' && previous != '\r')) ++line;
    if (in_value) {
      in_value = escaped || c != ']';
      escaped = !escaped && c == '\\';
      if (in_value) properties.back().value.text += c;
    } else if (c == '[') {
      // A value without a name is one more of the property before it.
      if (name.empty() && !properties.empty()) name = properties.back().name;
      properties.push_back({name.substr(0, 8), {line, ""}});
      name.clear();
      in_value = true;
    } else if (c == ')') {
      return properties;
    } else if (c >= 'A' && c <= 'Z') {
      name += c;
    }
    previous = c;
  }
  refuse_line(line, "This SGF is cut short: it has no closing bracket.");
}

int sgf_cell(Shape shape, std::string_view point, const NumberedLine& source) {
  if (point.size() != 2) return record_cell(shape, -1, -1, source);
  return record_cell(shape, point[0] - 'a', point[1] - 'a', source);
}

// One point, or a rectangle by two of its corners.
void set_up(std::string& cells, Shape shape, const NumberedLine& points, char symbol) {
  const std::string_view text = points.text;
  const int first = sgf_cell(shape, text.substr(0, text.find(':')), points);
  const int last = sgf_cell(shape, text.substr(text.find(':') + 1), points);
  for (int cell = first; cell <= last; ++cell) {
    const int column = cell % shape.columns;
    if (column >= first % shape.columns && column <= last % shape.columns) cells[cell] = symbol;
  }
}

// Checks that the game is gomoku.
SgfProperty sgf_size(const std::vector<SgfProperty>& properties) {
  SgfProperty size{"SZ", {1, "15"}};
  for (const SgfProperty& property : properties) {
    const std::string value = lower(trim(property.value.text));
    if (property.name == "SZ") size = property;
    if (property.name == "GM" && value != "4" && value != "gomoku") {
      refuse_line(property.value.number, cat("This SGF is of game ", quote(value),
                                             ". Only gomoku can be read, which is GM[4]."));
    }
  }
  return size;
}

}  // namespace

bool is_sgf(std::string_view text) {
  text = trim(text);
  return text.starts_with('(') && trim(text.substr(1)).starts_with(';');
}

GameText take_apart_sgf(std::string_view text) {
  const std::vector<SgfProperty> properties = cut_main_line(text);
  const NumberedLine size = sgf_size(properties).value;
  const Shape shape = read_record_size(size.number, size.text, ":");
  GameText game = gomoku_on(shape, size.number);
  std::string cells(shape.cells(), '.');
  for (const auto& [name, value] : properties) {
    const bool moves = name == "B" || name == "W";
    const bool sets_up = name == "AB" || name == "AW" || name == "AE";
    const bool passes = value.text.empty() || value.text == "resign" ||
                        (value.text == "tt" && shape.rows < 20 && shape.columns < 20);
    if (moves && !passes) {
      const std::string cell = cell_name(shape, sgf_cell(shape, value.text, value));
      game.moves.push_back({value.number, cat(name == "B" ? "X: " : "O: ", cell)});
    } else if (sets_up) {
      if (!game.moves.empty()) refuse_line(value.number, "Stones are set up after the first move.");
      set_up(cells, shape, value, ".XO"[std::string_view("EBW").find(name[1])]);
      game.settings["board"] = {value.number, cells};
    } else if (name == "PL" && game.moves.empty()) {
      game.settings["first"] = {value.number, lower(value.text) == "w" ? "O" : "X"};
    }
  }
  if (text.find(';') != std::string_view::npos) game.remark += " Only the first main line is read.";
  return game;
}

bool is_psq(std::string_view text) { return lower(trim(text).substr(0, 10)) == "piskvorky "; }

// A header such as "Piskvorky 20x20, 11:11, 0", then "column,row,milliseconds" for each move,
// counted from 1, and then a few lines on the players and the result.
GameText take_apart_psq(std::string_view text) {
  int line = 0;
  std::vector<std::string_view> header;
  for (; header.empty() && !text.empty(); ++line) header = split(cut_line(text), " \t,");
  if (header.size() < 2 || header.size() > 4) {
    refuse_line(line, "A .psq starts with a line such as: Piskvorky 20x20, 11:11, 0");
  }
  const Shape shape = read_record_size(line, header[1], "xX");
  GameText game = gomoku_on(shape, line);
  while (!text.empty()) {
    const NumberedLine source{++line, cat(trim(cut_line(text)))};
    const std::vector<std::string_view> fields = split(source.text, " \t,");
    if (fields.empty()) continue;
    const std::optional<int> column = read_number(fields[0]);
    const std::optional<int> row = fields.size() > 1 ? read_number(fields[1]) : std::nullopt;
    const bool after_moves = !game.passed_over.empty();
    if (!column || !row || (after_moves && fields.size() < 3)) {
      game.passed_over.push_back(source);
    } else if (after_moves) {
      const NumberedLine& stray = game.passed_over.front();
      refuse_line(stray.number, cat(quote(stray.text), " is not a move, but moves follow it."));
    } else {
      const int cell = record_cell(shape, *column - 1, *row - 1, source);
      game.moves.push_back({line, cell_name(shape, cell)});
    }
  }
  return game;
}

}  // namespace ttt
