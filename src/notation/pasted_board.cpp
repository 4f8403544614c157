#include "notation/pasted_board.hpp"

#include <algorithm>
#include <array>

#include "base/keyboards.hpp"
#include "base/marks.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "notation/caption.hpp"
#include "notation/drawn_board.hpp"
#include "notation/move_text.hpp"

namespace ttt {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// The ASCII for what terminals, chats and word processors draw boards with.
std::string in_ascii(std::string_view pasted) {
  // In each, the first character stands for the rest.
  constexpr std::array<std::u32string_view, 9> lookalikes = {
      U"|│┃", U"#║╔╗╚╝", U"-–—", U".·•□⬜", U"X×✕✖❌●⚫", U"O○◯⭕⚪", U"\"“”", U"'‘’", U"\\╲"};
  std::u32string text = to_utf32(with_ascii_lookalikes(with_plain_spaces(pasted)));
  std::erase(text, U'\uFE0F');  // It only asks for a coloured emoji.
  for (char32_t& c : text) {
    if (c < 0x80) continue;
    for (const std::u32string_view group : lookalikes) {
      if (group.find(c) != nowhere) c = group[0];
    }
    if (c >= U'─' && c <= U'╿') c = '-';
  }
  return to_utf8(text);
}

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == nowhere;
}

// Cuts off a last X or O that names the side to move, and is no cell.
std::optional<Mark> cut_side(Shape shape, std::string_view& text) {
  const std::string_view all = trim(text);
  const std::size_t gap = all.find_last_of(" \r\n");
  const std::optional<Mark> side = gap == nowhere ? std::nullopt : read_mark(all.substr(gap + 1));
  if (!side) return std::nullopt;
  const std::string_view rest = trim(all.substr(0, gap));
  const bool own_line = all.find_first_of("\r\n", rest.size()) != nowhere;
  const std::string_view last_line = rest.substr(rest.find_last_of("\r\n") + 1);
  const bool after_suffix = last_line.find(':') != nowhere && !is_sentence(last_line);
  if (!own_line && !rest.ends_with(']') && !after_suffix) {
    const bool in_a_row = rest.find_first_of("\r\n") != nowhere ||
                          has_only(rest.substr(rest.size() - 1), ",;|") ||
                          split(rest, " /;|").size() + 1 == static_cast<std::size_t>(shape.cells());
    if (in_a_row && (rest.find_first_of(",;|") != nowhere || split(rest).size() > 1)) {
      return std::nullopt;
    }
  }
  text = text.substr(0, rest.data() + rest.size() - text.data());
  return side;
}

// Cuts off the marks' ages, the board to play in, or the stacks, with their colon.
std::string cut_suffix(Shape shape, std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == nowhere) return {};
  const std::string_view suffix = trim(text.substr(colon));
  // In "Puzzle: 12" the colon belongs to a caption.
  const std::string_view before = text.substr(0, colon);
  const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  if (line.size() < before.size() && is_sentence(line) && line.find(']') == nowhere) return {};
  const bool is_row = suffix.find_first_of("0123456789") == nowhere && suffix.size() > 3;
  const char* of_stacks = shape.pieces == Pieces::Sizes ? "=xosml" : "";
  if (is_row || !has_only(lower(suffix), cat(":abc0123456789,- ", of_stacks))) return {};
  text = text.substr(0, colon);
  return std::string(suffix);
}

// The inside of a list, which may stand in a line of a program. [X] and [ ] are drawn cells.
std::optional<std::string_view> inside_of_list(std::string_view text) {
  const std::size_t open = text.find('[');
  const std::size_t close = text.rfind(']');
  if (open == nowhere || close == nowhere || close < open || text.find(']') == open + 2) return {};
  const std::string_view inside = text.substr(open + 1, close - open - 1);
  if (inside.find(':') != nowhere) return {};  // The time of a chat's message.
  return inside;
}

BoardFields items_of(std::string_view list) {
  std::string line(trim(list));
  std::replace_if(line.begin(), line.end(), [](char c) { return blanks.find(c) != nowhere; }, ' ');
  if (line.ends_with(',')) line.pop_back();
  return split_fields(line);
}

// Each cell is a field, or else each row is, or else the whole board.
BoardFields cells_of_fields(Shape shape, const BoardFields& fields) {
  const auto is_row = [shape](const std::string& row) { return std::ssize(row) == shape.columns; };
  const bool rows =
      std::ssize(fields) == shape.rows && std::all_of(fields.begin(), fields.end(), is_row);
  BoardFields cells = rows || fields.size() == 1 ? characters_of(join(fields, "")) : fields;
  if (fields.size() == 1) std::erase(cells, "/");
  if (std::ssize(cells) != shape.cells()) {
    refuse_size(shape, trn("This has {count} cell.", "This has {count} cells.", cells.size()));
  }
  return cells;
}

BoardFields cells_of_list(Shape shape, std::string_view list) {
  if (list.find('[') == nowhere) return cells_of_fields(shape, items_of(list));
  BoardFields cells;
  for (const std::string_view piece : split(list, "[]")) {
    if (has_only(piece, " \t\r\n,")) continue;
    BoardFields row = items_of(piece);
    if (row.size() == 1) row = characters_of(row[0]);
    if (std::ssize(row) != shape.columns) refuse_row(shape, piece);
    cells.insert(cells.end(), row.begin(), row.end());
  }
  return cells_of_fields(shape, cells);
}

// A row of a table, which may have labels in its last columns, or one in its first.
BoardFields cells_of_record(Shape shape, std::string_view line) {
  BoardFields fields = split_fields(line);
  const auto extra = [&] { return std::ssize(fields) - shape.cells(); };
  while (extra() > 0 && fields.back().empty() && (extra() > 1 || cell_symbol(fields.front()))) {
    fields.pop_back();
  }
  while (extra() > 1 && cell_symbol(fields.front()) && !cell_symbol(fields.back())) {
    fields.pop_back();
  }
  const bool label_first = extra() > 0 && !cell_symbol(fields.front());
  if (label_first && (extra() == 1 ? cell_symbol(fields.back()).has_value() : extra() == 2)) {
    fields.erase(fields.begin());
  }
  // One more empty cell is a miscount, and no label.
  if (extra() == 1 && cell_symbol(fields.back()) != '.') fields.pop_back();
  return cells_of_fields(shape, fields);
}

BoardFields cells_of(Shape shape, std::string_view text, std::vector<std::string_view> lines) {
  if (const auto list = inside_of_list(text)) return cells_of_list(shape, *list);
  if (lines.size() == 2 && is_header_row(shape, lines[0])) lines.erase(lines.begin());
  if (lines.size() != 1) return read_drawn_board(shape, lines);
  const std::string_view line = lines[0];
  for (const char between_rows : {'/', ';', '|'}) {
    const bool rows = std::count(line.begin(), line.end(), between_rows) == shape.rows - 1;
    if (rows && split_fields(line).size() != 1) {
      return read_drawn_board(shape, split(line, {&between_rows, 1}));
    }
  }
  return cells_of_record(shape, line);
}

// Where one side has more marks, the board itself says whose turn it is.
std::optional<Mark> side_in_caption(std::string_view cells,
                                    const std::vector<std::string_view>& lines) {
  const Caption caption = read_caption(lines);
  const bool is_open =
      std::count(cells.begin(), cells.end(), 'X') == std::count(cells.begin(), cells.end(), 'O');
  if (is_open && !caption.to_move && !caption.unclear.empty()) {
    throw InvalidInput(
        tr("It is not clear from {text} whose turn it is. Add the line \"X to move\" or \"O to "
           "move\".",
           quote(caption.unclear)));
  }
  return caption.to_move;
}

}  // namespace

std::string to_board_notation(Shape shape, std::string_view pasted) {
  if (pasted.size() > max_line_bytes) throw InvalidInput(tr("A board may be 64 KiB at most."));
  const std::string ascii = in_ascii(pasted);
  std::string_view text = ascii;
  std::optional<Mark> side = cut_side(shape, text);
  std::string suffix = cut_suffix(shape, text);
  std::vector<std::string_view> lines = split(text, "\r\n");
  std::erase_if(lines, [](std::string_view line) { return has_only(line, " "); });

  // Our own notation goes to the rules as it is. Its faults are theirs to name.
  const std::string_view word = trim(text);
  const bool ours = lines.size() < 2 && word.find_first_of(" \t,;|[\"'bB0123456789") == nowhere &&
                    std::count(text.begin(), text.end(), '\t') < shape.cells() - 1;
  const std::string cells =
      ours ? std::string(word) : join_cells(shape, cells_of(shape, text, lines));
  if (!side) side = side_in_caption(cells, lines);
  if (const auto board = framed_board(lines); board && suffix.empty()) suffix = cat(':', *board);
  return side ? cat(cells, suffix, ' ', *side) : cells + suffix;
}

bool is_meant_as_board(Shape shape, std::string_view text) {
  const std::string ascii = in_ascii(text);
  const std::vector<WrittenMove> moves = written_moves(ascii);
  if (!moves.empty() && moves[0].mark) return false;
  if (shape.pieces == Pieces::Numbers) return ascii.find('=') == nowhere;
  int symbols = 0;
  int digits = 0;  // In words that could be cells coded as 0, 1, 2 or -1.
  int others = 0;
  for (const std::string_view word : split(ascii, " \t\r\n,;|/[]\"'")) {
    if (cell_symbol(word)) {
      ++symbols;
    } else if (has_only(word, "012-") || word.ends_with(".0")) {
      digits += static_cast<int>(std::count_if(word.begin(), word.end(), is_digit));
    } else {
      ++others;
    }
  }
  if (digits >= shape.cells() && others <= 1) return true;
  if (moves.empty()) return others == 0;
  // Moves have digits. A board has none in its first word, unless that is a label or a box number.
  const std::string_view first = moves[0].text.substr(0, moves[0].text.find(':'));
  return std::none_of(first.begin(), first.end(), is_digit) ||
         (symbols > 0 && std::ssize(split_fields(ascii)) >= shape.cells());
}

bool is_header_row(Shape shape, std::string_view line) {
  const BoardFields fields = split_fields(line);
  if (std::ssize(fields) < shape.cells() || std::ssize(fields) > shape.cells() + 2) return false;
  int names = 0;
  int own_names = 0;  // A1, A2 and so on, in order.
  for (const std::string& field : fields) {
    if (lower(field) == lower(cell_name(shape, own_names))) ++own_names;
    if (!may_be_cell(field) && !is_cell_name(shape, field)) ++names;
  }
  return own_names == shape.cells() || names >= shape.cells() - 1;
}

}  // namespace ttt
