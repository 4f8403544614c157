#include "notation/drawn_board.hpp"

#include <algorithm>
#include <array>

#include "base/marks.hpp"
#include "base/message.hpp"
#include "notation/move_text.hpp"

namespace ttt {
namespace {

using DrawnLines = std::vector<std::string_view>;

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// The columns' numbers, or their letters.
bool is_heading(std::string_view line) {
  const DrawnLines words = split(line, " \t|,;");
  const auto is_number = [](std::string_view word) { return read_number(word).has_value(); };
  return words.size() >= 2 &&
         (std::all_of(words.begin(), words.end(), is_number) ||
          (words.size() > 2 && lower(cat(words[0], words[1], words[2])) == "abc"));
}

// Drops the letter or number before each row. It takes a whole series to tell them from cells.
bool drop_row_labels(int rows, DrawnLines& lines) {
  for (int series = 0; series < 4; ++series) {
    DrawnLines bare = lines;
    int row = 0;
    for (std::string_view& line : bare) {
      const std::array labels = {lower(row_name(row)), cat(row + 1), cat(row), cat(rows - row)};
      line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
      const std::string_view word = line.substr(0, line.find_first_of(" \t|,;:["));
      if (row == rows || lower(word) != labels[series]) continue;
      line.remove_prefix(word.size() + (line.substr(word.size()).starts_with(':') ? 1 : 0));
      ++row;
    }
    if (row < rows) continue;
    lines = bare;
    return true;
  }
  return false;
}

// Blanks out what stands round a mark, as in [X] for the last move. "[ ]" is an empty cell.
std::string without_flanks(std::string_view line) {
  std::string bare = replaced(std::string(line), "###", " . ");  // A hole.
  for (std::size_t i = 0; i < bare.size(); ++i) {
    if (line.substr(i).starts_with("[ ]")) bare[i + 1] = '.';
    if (has_any("[]()<>*/", line.substr(i, 1))) bare[i] = ' ';
    if (bare[i] == '#') bare[i] = '|';
  }
  return bare;
}

// What `analyze` writes into an empty cell: =, +2, -3, 45%, or 45 where there is little room.
bool is_value(std::string_view field) {
  return !field.empty() && field.find_first_not_of("0123456789=+-%") == std::string_view::npos &&
         (field.size() > 1 ? has_any(field, "0123456789") : has_any(field, "=+"));
}

// The cells on one line; none if it is no row.
BoardFields cells_of_row(int columns, std::string_view drawn, bool labelled) {
  const std::string line = without_flanks(drawn);
  BoardFields cells = split_fields(line);
  const auto extra = [&] { return std::ssize(cells) - columns; };
  // Outer bars leave an empty field at one end, or at both.
  const bool opens = labelled || line.starts_with('|') || extra() == 2;
  if (extra() > 0 && cells.front().empty() && (opens || !cells.back().empty())) {
    cells.erase(cells.begin());
  }
  if (extra() == 1 && cells.back().empty()) cells.pop_back();
  const auto is_long = [](const std::string& cell) { return cell.size() > 1; };
  if (extra() != 0 && std::any_of(cells.begin(), cells.end(), is_long)) {
    // Several cells stand between two bars, with or without spaces.
    const DrawnLines words = split(line, " \t|\"'");
    cells.assign(words.begin(), words.end());
    if (extra() != 0) cells = characters_of(join(cells, ""));
  }
  for (std::string& cell : cells) {
    if (labelled && is_value(cell)) cell.clear();
  }
  const bool fits = extra() == 0 && std::all_of(cells.begin(), cells.end(), may_be_cell);
  return fits ? cells : BoardFields();
}

// One row for each line that reads as one.
BoardFields cells_by_lines(Shape shape, const DrawnLines& lines, bool labelled) {
  BoardFields cells;
  bool in_caption = false;  // Sentences below the board may wrap into scraps such as "O." or "B2."
  for (const std::string_view line : lines) {
    const BoardFields row = cells_of_row(shape.columns, line, labelled);
    const bool sentence = row.empty() && is_sentence(line);
    const bool marked = has_any(line, "xXoO");
    in_caption = in_caption || (sentence && std::ssize(cells) >= shape.cells());
    if (sentence || (in_caption && !marked)) continue;
    if (row.empty() && marked && !in_caption) {
      refuse_row(shape, trim(line));
    }
    cells.insert(cells.end(), row.begin(), row.end());
  }
  return cells;
}

// One row for all that stands between two rules, since tall cells have spare lines of bars.
BoardFields cells_by_rules(Shape shape, const DrawnLines& lines, bool labelled) {
  BoardFields cells;
  bool after_rule = true;
  bool filled = false;
  for (const std::string_view line : lines) {
    const BoardFields row = cells_of_row(shape.columns, line, labelled);
    const bool is_rule = row.empty() || line.find_first_not_of("-_|") == std::string_view::npos;
    const bool spare = !has_any(line, "xXoO0123456789.");
    if (!is_rule && (after_rule || !spare)) {
      if (!after_rule && !filled) cells.resize(cells.size() - row.size());
      cells.insert(cells.end(), row.begin(), row.end());
      filled = !spare;
    }
    after_rule = is_rule;
  }
  return cells;
}

// Nothing, if the rows are too many or too few.
BoardFields cells_of_rows(Shape shape, DrawnLines lines) {
  const bool labelled = drop_row_labels(shape.rows, lines);
  BoardFields cells = cells_by_lines(shape, lines, labelled);
  if (std::ssize(cells) != shape.cells()) cells = cells_by_rules(shape, lines, labelled);
  return std::ssize(cells) == shape.cells() ? cells : BoardFields();
}

// Moves beside a board would otherwise be passed over like a rule or a heading.
void refuse_move_lists(Shape shape, const DrawnLines& lines) {
  const auto is_move = [shape](const WrittenMove& move) {
    const std::string_view cell = move.text.substr(0, move.text.find('-'));
    return !cell.empty() && is_letter(cell[0]) && is_cell_name(shape, cell);
  };
  for (const std::string_view line : lines) {
    const std::vector<WrittenMove> moves = written_moves(line);
    // In our picture of a sliding game, an empty point shows its name, indented.
    if (moves.empty() || (shape.slides && line.starts_with(' '))) continue;
    if (std::all_of(moves.begin(), moves.end(), is_move)) {
      throw InvalidInput(
          tr("{text} stands beside the board, but is a list of moves. In a file, write \"board:\" "
             "and \"moves:\" lines.",
             quote(trim(line))));
    }
  }
}

// Our picture of a sliding game, in which an empty point shows its name or its value.
BoardFields cells_of_points(const DrawnLines& lines) {
  BoardFields points;
  std::size_t on_top = 0;
  for (const std::string_view line : lines) {
    if (is_sentence(line)) continue;
    for (const std::string_view word : split(line, " \t|\\/.-[]<>*+")) {
      points.emplace_back(read_mark(word) ? word : ".");
    }
    if (on_top == 0) on_top = points.size();
    if (points.size() >= 9) break;
  }
  if (points.size() != 9) return {};
  if (on_top == 1) {  // On the wheel, A2 stands above its row and C2 below.
    std::swap(points[0], points[1]);
    std::swap(points[7], points[8]);
  }
  return points;
}

}  // namespace

bool is_sentence(std::string_view line) {
  for (std::size_t i = 0; i + 3 <= line.size(); ++i) {
    const std::string three = lower(line.substr(i, 3));
    const bool word = std::all_of(three.begin(), three.end(), is_letter);
    if (word && three.find_first_not_of("xob") != std::string::npos) return true;
  }
  return false;
}

BoardFields read_drawn_board(Shape shape, const DrawnLines& lines) {
  refuse_move_lists(shape, lines);
  const auto has_diagonal = [](std::string_view line) { return has_any(line, "\\"); };
  BoardFields cells;
  if (shape.slides && std::any_of(lines.begin(), lines.end(), has_diagonal)) {
    cells = cells_of_points(lines);
  } else {
    // A line of numbers is a heading, unless the board is incomplete without it.
    DrawnLines body = lines;
    std::erase_if(body, is_heading);
    cells = cells_of_rows(shape, body);
    if (cells.empty()) cells = cells_of_rows(shape, lines);
  }
  if (cells.empty()) {
    const auto is_row = [shape](std::string_view line) {
      return !cells_of_row(shape.columns, line, false).empty();
    };
    const auto rows = std::count_if(lines.begin(), lines.end(), is_row);
    refuse_size(shape, rows > 0 && rows != shape.rows
                           ? trn("This has {count} such row.", "This has {count} such rows.", rows)
                           : "");
  }
  return cells;
}

std::optional<int> framed_board(const DrawnLines& lines) {
  std::vector<int> framed;
  int row = 0;
  for (const std::string_view line : lines) {
    std::string sides(line);  // Each small board has two. Rules start with no row's letter.
    std::erase_if(sides, [](char c) { return c != '#' && c != '|'; });
    if (sides.size() != 6 || !trim(line).starts_with(row_name(row))) continue;
    for (int column = 0; column < 3 && row % 3 == 0; ++column) {
      if (sides[column * 2] == '#') framed.push_back(row + column + 1);
    }
    ++row;
  }
  return framed.size() == 1 ? std::optional(framed[0]) : std::nullopt;
}

}  // namespace ttt
