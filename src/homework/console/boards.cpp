#include "homework/console/boards.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt::console {
namespace {

using Cut = Notation::Cut;
using Three = std::array<std::string_view, 3>;

constexpr std::string_view padding = " _[]()'\"";
constexpr std::string_view signs_of_empty = ".-*#~?+";
constexpr std::size_t longest_label = 6;  // As in "Row 1:".
constexpr char numbered = '9';            // The sign of free cells that show their own names.

// The ASCII character that plays the same part in a drawing; 0 if it takes no room.
char plain_form(char32_t code) {
  const auto is_among = [code](std::u32string_view set) {
    return set.find(code) != std::u32string_view::npos;
  };
  if (is_among(U"x×✕✖✗✘❌❎╳ХхΧＸ")) return 'X';
  if (is_among(U"o○◯⭕〇ОоΟＯ")) return 'O';
  if (is_among(U"│┃║┆┊¦｜")) return '|';
  if (is_among(U"\uFE0F\u20E3")) return 0;  // These turn the character before into a picture.
  if (is_among(U"\u00A0\u3000")) return ' ';
  if (code >= U'─' && code <= U'╿') return '=';
  return code < 0x80 ? static_cast<char>(code) : '.';
}

std::string plain_line(std::string_view line) {
  std::string text;
  for (const char32_t code : to_utf32(line)) {
    if (const char plain = plain_form(code)) text += plain;
    for (const std::string_view word : {"NOne", "null"}) {
      if (text.ends_with(word)) text.replace(text.size() - word.size(), word.size(), ".");
    }
  }
  return text;
}

std::vector<std::string_view> fields_of(std::string_view line, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= line.size(); start += fields.back().size() + 1) {
    fields.push_back(line.substr(start, line.find(separator, start) - start));
  }
  return fields;
}

struct Row {
  std::array<std::optional<Mark>, 3> cells{};
  std::string signs;       // How its free cells are shown.
  std::size_t pieces = 0;  // How many fields or words the line has.
  bool has_label = false;  // A heading such as "  | 1 | 2 | 3" differs from a row in this alone.
};

std::optional<Three> cut_in_three(const std::vector<std::string_view>& pieces,
                                  const Notation& notation) {
  const std::size_t first = notation.first;
  const std::size_t step = notation.step;
  if (notation.cut == Cut::Fields) {
    if (pieces.size() <= first + step + step) return std::nullopt;
    Three cells = {pieces[first], pieces[first + step], pieces[first + step + step]};
    if (notation.separator == ',') return cells;
    // A label or a legend may share a field with an outer cell, which is as wide as the middle one.
    const std::size_t width = std::max<std::size_t>(cells[1].size(), 1);
    if (trim(cells[0]).size() > width + longest_label) return std::nullopt;
    cells[0].remove_prefix(cells[0].size() - std::min(width, cells[0].size()));
    cells[2] = cells[2].substr(0, width);
    return cells;
  }
  if (notation.cut == Cut::Words) {
    if (pieces.size() != first + 3) return std::nullopt;
    return Three{pieces[first], pieces[first + 1], pieces[first + 2]};
  }
  const bool fits = notation.cut == Cut::Letters
                        ? pieces.size() == first + 1 && pieces[first].size() == 3
                        : pieces.size() == 3 && pieces[1].size() >= 3;
  if (!fits) return std::nullopt;
  const std::string_view all = pieces[first];
  const std::size_t second = (all.size() + 1) / 3;
  const std::size_t third = 2 * (all.size() + 1) / 3;
  return Three{all.substr(0, second), all.substr(second, third - second), all.substr(third)};
}

std::optional<Row> read_row(std::string_view line, const Notation& notation) {
  const bool by_blanks = notation.cut == Cut::Words || notation.cut == Cut::Letters;
  const auto pieces = by_blanks ? split(line, " |[]") : fields_of(line, notation.separator);
  const std::optional<Three> cells = cut_in_three(pieces, notation);
  if (!cells) return std::nullopt;
  Row row{{}, "", pieces.size(), notation.first > 0 && !trim(pieces[0]).empty()};
  for (int column = 0; column < 3; ++column) {
    const std::vector<std::string_view> words = split((*cells)[column], padding);
    if (words.size() > 1) return std::nullopt;
    const std::string_view text = words.empty() ? " " : words[0];
    const bool is_name = text.size() <= 3 && is_digit(text.back());
    if (text == notation.cross || text == notation.nought) {
      row.cells[column] = text == notation.cross ? Mark::X : Mark::O;
    } else if (is_name && (notation.cross == "X" || text == "0")) {
      row.signs += numbered;
    } else if (words.empty() ||
               (text.size() == 1 && signs_of_empty.find(text[0]) != std::string_view::npos)) {
      row.signs += text[0];
    } else {
      return std::nullopt;
    }
  }
  return row;
}

class Drawing {
 public:
  Drawing(const Lines& lines, const Notation& notation) : stride_(notation.stride) {
    for (const std::string& line : lines) {
      lines_.push_back(plain_line(line));
      rows_.push_back(read_row(lines_.back(), notation));
    }
  }

  // From the top, each line in one board at most.
  [[nodiscard]] std::vector<Grid> boards(bool empty_ones_count) const {
    std::vector<Grid> found;
    for (std::size_t top = 0; top + stride_ + stride_ < lines_.size(); ++top) {
      const std::optional<Grid> board = board_at(top);
      if (!board || (board->marks() == 0 && !empty_ones_count)) continue;
      if (board->marks() > 0) found.push_back(*board);
      top += stride_ + stride_;
    }
    return found;
  }

 private:
  [[nodiscard]] std::optional<Grid> board_at(std::size_t top) const {
    Grid board;
    std::string signs;
    for (int index = 0; index < 3; ++index) {
      const std::optional<Row>& row = rows_[top + (index * stride_)];
      if (!row || row->pieces != rows_[top]->pieces || row->has_label != rows_[top]->has_label) {
        return std::nullopt;
      }
      signs += row->signs;
      for (int column = 0; column < 3; ++column) {
        if (const auto mark = row->cells[column]) board = board.with((index * 3) + column, *mark);
      }
    }
    // A board shows all its free cells alike, and has the same bare lines between its rows.
    if (!signs.empty() && signs.find_first_not_of(signs[0]) != std::string::npos) {
      return std::nullopt;
    }
    for (std::size_t gap = top + 1; gap < top + stride_; ++gap) {
      const std::string& line = lines_[gap];
      const auto is_text = [](char c) { return is_letter(c) || is_digit(c); };
      if (line != lines_[gap + stride_] || std::any_of(line.begin(), line.end(), is_text)) {
        return std::nullopt;
      }
    }
    return board;
  }

  std::size_t stride_;
  Lines lines_;
  std::vector<std::optional<Row>> rows_;
};

std::vector<Notation> list_notations() {
  constexpr std::array<Notation, 13> cuts = {{{Cut::Fields, '|', 0},
                                              {Cut::Fields, '|', 1},
                                              {Cut::Fields, '|', 2},
                                              {Cut::Fields, '|', 1, 2},
                                              {Cut::Fields, '|', 0, 2},
                                              {Cut::Fields, ']'},
                                              {Cut::Fields, ','},
                                              {Cut::Fields, ':'},
                                              {Cut::Words, ' ', 0},
                                              {Cut::Words, ' ', 1},
                                              {Cut::Letters, ' ', 0},
                                              {Cut::Letters, ' ', 1},
                                              {Cut::InThirds, '|', 1}}};
  constexpr std::array<std::array<std::string_view, 2>, 4> marks = {
      {{"X", "O"}, {"X", "0"}, {"1", "2"}, {"1", "-1"}}};
  std::vector<Notation> notations;
  for (const auto& pair : marks) {
    for (Notation notation : cuts) {
      notation.cross = pair[0];
      notation.nought = pair[1];
      // In a tall cell the lines around a mark look like empty rows, so the long strides go first.
      for (notation.stride = 4; notation.stride > 0; --notation.stride) {
        notations.push_back(notation);
      }
    }
  }
  return notations;
}

int all_marks(const std::vector<Grid>& boards) {
  int marks = 0;
  for (const Grid& board : boards) marks += board.marks();
  return marks;
}

}  // namespace

const std::vector<Notation>& all_notations() {
  static const std::vector<Notation> notations = list_notations();
  return notations;
}

std::vector<Grid> find_boards(const Lines& lines, const Notation& notation) {
  // An empty board must keep its lines from a board that follows at once. But the blank lines of
  // tall cells can pass for one too, and then hide a mark.
  const Drawing drawing(lines, notation);
  const std::vector<Grid> strict = drawing.boards(true);
  const std::vector<Grid> loose = drawing.boards(false);
  return all_marks(loose) > all_marks(strict) ? loose : strict;
}

}  // namespace ttt::console
