#include "classroom/drivers/console/boards.hpp"

#include <set>

#include "base/contains.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt::classroom {
namespace {

using Text = std::u32string_view;
using Three = std::array<Text, 3>;

constexpr Text padding = U" _[](){}<>'\"";
constexpr std::size_t longest_sign = 12;
constexpr int longest_stride = 10;
constexpr std::size_t lines_searched = 150;

std::vector<Cut> list_cuts() {
  std::vector<Cut> cuts;
  for (const Cut::Kind kind : {Cut::Kind::Fields, Cut::Kind::Clipped}) {
    for (const int first : {0, 1, 2}) {
      for (const int step : {1, 2}) cuts.push_back({kind, '|', first, step});
    }
    for (const char separator : std::string_view("]),")) cuts.push_back({kind, separator});
  }
  for (const Cut::Kind kind : {Cut::Kind::Words, Cut::Kind::Letters}) {
    for (const int first : {0, 1, 2}) cuts.push_back({kind, ' ', first});
  }
  cuts.push_back({Cut::Kind::Legend});
  // Of two cuts that fit, the earlier is taken. In "* X *", the stars are more likely free cells.
  for (const Cut::Kind kind : {Cut::Kind::Fields, Cut::Kind::Clipped}) {
    for (const char separator : std::string_view(":#*!+=I/")) {
      for (const int first : {0, 1}) cuts.push_back({kind, separator, first});
    }
  }
  cuts.push_back({Cut::Kind::Labelled});
  cuts.push_back({Cut::Kind::InThirds, '|', 1});
  for (int first = 0; first <= 8; ++first) {
    for (const int step : {1, 2, 3, 4, 5, 6, 8}) {
      cuts.push_back({Cut::Kind::Columns, ' ', first, step});
    }
  }
  return cuts;
}

const std::vector<Cut>& all_cuts() {
  static const std::vector<Cut> cuts = list_cuts();
  return cuts;
}

// With one kind of bar and of blank, and without what takes no room.
std::u32string plain_line(std::string_view line) {
  std::u32string text;
  for (const char32_t code : to_utf32(line)) {
    const auto is_among = [code](Text set) { return set.find(code) != Text::npos; };
    if (is_among(U"\uFE0F\u20E3")) continue;  // These turn the character before into a picture.
    if (is_among(U"│┃║┆┊¦｜³º")) {            // The last two are what the bars of DOS become.
      text += '|';
    } else {
      text += is_among(U"\u00A0\u3000") ? ' ' : code;
    }
  }
  return text;
}

std::vector<Text> fields_of(Text line, char separator) {
  std::vector<Text> fields;
  for (std::size_t start = 0; start <= line.size(); start += fields.back().size() + 1) {
    fields.push_back(line.substr(start, line.find(separator, start) - start));
  }
  return fields;
}

std::vector<Text> pieces_of(Text line, Text separators) {
  std::vector<Text> pieces;
  for (std::size_t at = line.find_first_not_of(separators); at != Text::npos;) {
    pieces.push_back(line.substr(at, line.find_first_of(separators, at) - at));
    at = line.find_first_not_of(separators, at + pieces.back().size());
  }
  return pieces;
}

bool is_blank(Text text) { return text.find_first_not_of(' ') == Text::npos; }

struct Row {
  std::array<std::string, 3> signs{};
  std::size_t pieces = 0;  // How many fields or words the line has.
  bool has_label = false;  // A heading such as "  | 1 | 2 | 3" differs from a row in this alone.
};

Row make_row(const Three& cells, std::size_t pieces, Text label) {
  Row row{{}, pieces, !is_blank(label)};
  for (int column = 0; column < 3; ++column) {
    for (const Text piece : pieces_of(cells[column], padding)) row.signs[column] += to_utf8(piece);
  }
  return row;
}

std::optional<Row> cut_at_separators(Text line, const Cut& cut) {
  if (std::count(line.begin(), line.end(), cut.separator) < 2) return std::nullopt;
  const std::vector<Text> fields = fields_of(line, cut.separator);
  const Text label = cut.first > 0 ? fields[0] : Text();
  if (cut.kind == Cut::Kind::InThirds) {
    if (fields.size() != 3 || fields[1].size() < 3) return std::nullopt;
    const Text all = fields[1];
    const std::size_t second = (all.size() + 1) / 3;
    const std::size_t third = 2 * (all.size() + 1) / 3;
    return make_row({all.substr(0, second), all.substr(second, third - second), all.substr(third)},
                    3, label);
  }
  if (std::ssize(fields) <= cut.first + (2 * cut.step)) return std::nullopt;
  Three cells = {fields[cut.first], fields[cut.first + cut.step],
                 fields[cut.first + (2 * cut.step)]};
  if (cut.kind == Cut::Kind::Fields) return make_row(cells, fields.size(), label);
  if (cut.kind == Cut::Kind::Labelled) {
    const std::size_t name = cells[0].find_first_not_of(' ');
    if (name == Text::npos) return std::nullopt;
    cells[0].remove_prefix(name + 1);
    return make_row(cells, fields.size(), label);
  }
  const std::size_t width = std::max<std::size_t>(cells[1].size(), 1);
  cells[0].remove_prefix(cells[0].size() - std::min(width, cells[0].size()));
  cells[2] = cells[2].substr(0, width);
  return make_row(cells, 0, label);
}

std::optional<Row> cut_at_blanks(Text line, const Cut& cut) {
  const std::vector<Text> words = pieces_of(line, U" |[],");
  if (cut.kind == Cut::Kind::Legend) {
    return words.size() == 6 ? std::optional(make_row({words[0], words[1], words[2]}, 3, {}))
                             : std::nullopt;
  }
  if (std::ssize(words) != cut.first + (cut.kind == Cut::Kind::Words ? 3 : 1)) return std::nullopt;
  const Text label = cut.first > 0 ? words[0] : Text();
  const Text last = words.back();
  if (cut.kind == Cut::Kind::Words) {
    return make_row({words[cut.first], words[cut.first + 1], last}, 3, label);
  }
  if (last.size() != 3) return std::nullopt;
  return make_row({last.substr(0, 1), last.substr(1, 1), last.substr(2)}, 1, label);
}

std::optional<Row> cut_at_columns(Text line, const Cut& cut) {
  if (std::ssize(line) > cut.first + (2 * cut.step) + 1) return std::nullopt;
  const Text label = line.substr(0, cut.first);
  Three cells;
  for (int at = cut.first; at < std::ssize(line); ++at) {
    if ((at - cut.first) % cut.step == 0) {
      cells[(at - cut.first) / cut.step] = line.substr(at, 1);
    } else if (line[at] != ' ') {
      return std::nullopt;
    }
  }
  const std::vector<Text> words = pieces_of(label, U" ");
  const auto is_name = [](Text word) {
    return words_of(to_utf8(word)).size() == 1 && word.size() <= 2;
  };
  const bool is_cut_short = std::ssize(line) > cut.first && !label.ends_with(' ');
  if (!words.empty() && (!is_name(words[0]) || words.size() > 2 || is_cut_short)) {
    return std::nullopt;
  }
  return make_row(cells, 0, label);
}

std::optional<Row> read_row(Text line, const Cut& cut) {
  if (cut.kind == Cut::Kind::Columns) return cut_at_columns(line, cut);
  const bool by_blanks = cut.kind == Cut::Kind::Words || cut.kind == Cut::Kind::Letters ||
                         cut.kind == Cut::Kind::Legend;
  return by_blanks ? cut_at_blanks(line, cut) : cut_at_separators(line, cut);
}

// As in "5", "1,2", "B3" and, in the fifth cell, "e". A 0 that is not the first is a mark.
bool is_name_of(std::string_view sign, int cell) {
  if (sign == "0") return cell == 0;
  const bool has_digit = std::any_of(sign.begin(), sign.end(), is_digit);
  return sign.size() <= 3 && (has_digit || lower(sign) == cat(static_cast<char>('a' + cell)));
}

Signs without_free(Signs signs, const Layout& layout, const Lines& marks = {}) {
  for (int cell = 0; cell < cell_count; ++cell) {
    const bool is_name = signs[cell].size() == layout.name_size && is_name_of(signs[cell], cell);
    const bool is_mark = contains(marks, signs[cell]);
    if ((is_name && !is_mark) || signs[cell] == layout.free) signs[cell].clear();
  }
  return signs;
}

// Some lines, each cut in one way.
class Drawing {
 public:
  explicit Drawing(const Lines& lines) {
    const std::size_t count = std::min(lines.size(), lines_searched);
    std::transform(lines.end() - static_cast<std::ptrdiff_t>(count), lines.end(),
                   std::back_inserter(lines_), plain_line);
    lines_.resize(count + 4);  // The blank rows at the foot of a board may be missing.
  }

  void cut(int index) {
    cut_ = all_cuts()[index];
    rows_.clear();
    for (const std::u32string& line : lines_) rows_.push_back(read_row(line, cut_));
  }

  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()); }
  [[nodiscard]] bool is_row(int line) const { return rows_[line].has_value(); }
  [[nodiscard]] bool is_bare(int top) const {
    return cut_.kind == Cut::Kind::Columns && !rows_[top]->has_label;
  }

  // The blank lines between `top` and the text above it.
  [[nodiscard]] int margin_above(int top) const {
    int line = top;
    while (line > 0 && lines_[line - 1].empty()) --line;
    return line > 0 && is_row(line - 1) ? -1 : top - line;
  }

  // With the signs of its free cells still in it.
  [[nodiscard]] std::optional<Signs> board_at(int top, int stride, int height) const {
    if (top + (2 * stride) + height > size() || !is_row(top)) return std::nullopt;
    Signs signs;
    for (int part = 0; part < 3 * height; ++part) {
      const std::optional<Row>& row = rows_[top + (part / height * stride) + (part % height)];
      if (!row || row->pieces != rows_[top]->pieces) return std::nullopt;
      if (height == 1 && row->has_label != rows_[top]->has_label) return std::nullopt;
      for (int column = 0; column < 3; ++column) {
        if (row->signs[column].size() > longest_sign) return std::nullopt;
        signs[(part / height * 3) + column] += row->signs[column];
      }
    }
    for (int gap = top + height; gap < top + stride; ++gap) {
      if (!are_alike(lines_[gap], lines_[gap + stride])) return std::nullopt;
    }
    return signs;
  }

 private:
  // A board has much the same lines between its rows, with no words, but perhaps cells' numbers.
  static bool are_alike(Text upper, Text lower) {
    const auto shape = [](Text line) {
      std::u32string kept;
      for (const char32_t code : line) {
        if (code > '9' || (code < '0' && code != ' ')) kept += code;
      }
      return std::set(kept.begin(), kept.end());
    };
    const auto is_text = [](char32_t code) {
      return code < 0x80 && code != 'I' && is_letter(static_cast<char>(code));
    };
    return shape(upper) == shape(lower) && std::none_of(upper.begin(), upper.end(), is_text);
  }

  Cut cut_;
  std::vector<std::u32string> lines_;
  std::vector<std::optional<Row>> rows_;
};

bool is_early(const Signs& signs) { return marks_in(signs) >= 1 && marks_in(signs) <= 3; }

// In an early board, the free cells are the many.
void add_if_early(Layout layout, const Signs& signs, std::set<Layout>& layouts) {
  const auto is_common = [&](const auto& is_alike) {
    return std::count_if(signs.begin(), signs.end(), is_alike) >= 6;
  };
  for (const std::string& sign : signs) {
    if (is_common([&](const std::string& each) { return each == sign; })) {
      layout.free = sign;
    } else if (is_common([&](const std::string& each) { return each.size() == sign.size(); })) {
      layout.name_size = sign.size();
    }
  }
  const bool has_blanks = contains(signs, "");
  if (has_blanks || !layout.free.empty()) layout.name_size = 0;
  if (is_early(without_free(signs, layout))) {
    layouts.insert(std::move(layout));
  }
}

void add_layouts_at(const Drawing& drawing, int cut, int top, std::set<Layout>& layouts) {
  const int margin = drawing.is_bare(top) ? drawing.margin_above(top) : -1;
  if (drawing.is_bare(top) && margin < 0) return;
  const int longest = all_cuts()[cut].kind == Cut::Kind::Columns ? 2 : longest_stride;
  for (int stride = 1; stride <= longest; ++stride) {
    for (const int height : std::set{1, std::max(stride - 1, 1)}) {
      if (const std::optional<Signs> signs = drawing.board_at(top, stride, height)) {
        add_if_early({cut, stride, height, margin}, *signs, layouts);
      }
    }
  }
}

std::vector<Signs> read_from_top(const Drawing& drawing, const Layout& layout, const Lines& marks,
                                 bool empty_ones_count) {
  const auto is_known = [&](const std::string& sign) {
    return marks.empty() || contains(marks, sign);
  };
  std::vector<Signs> found;
  for (int top = 0; top < drawing.size(); ++top) {
    const std::optional<Signs> board = drawing.board_at(top, layout.stride, layout.height);
    if (!board || (drawing.is_bare(top) ? drawing.margin_above(top) : -1) != layout.margin) {
      continue;
    }
    // Where free cells have a sign, a blank one is no cell: the line may be "Player X >".
    if (!layout.free.empty() && std::count(board->begin(), board->end(), "") > 0) continue;
    const Signs signs = without_free(*board, layout, marks);
    std::set<std::string> kinds(signs.begin(), signs.end());
    kinds.erase("");
    if (kinds.size() > 2 || !std::all_of(kinds.begin(), kinds.end(), is_known)) continue;
    if (marks_in(signs) == 0 && !empty_ones_count) continue;
    if (marks_in(signs) == cell_count && kinds.size() == 1) continue;  // Rules such as "|---|---|".
    found.push_back(signs);
    top += (2 * layout.stride) + layout.height - 1;
  }
  return found;
}

int all_marks(const std::vector<Signs>& boards) {
  int marks = 0;
  for (const Signs& board : boards) marks += marks_in(board);
  return marks;
}

std::vector<Signs> read_boards(const Drawing& drawing, const Layout& layout, const Lines& marks) {
  // An empty board must keep its lines from a board that follows at once. But the blank lines of
  // tall cells can pass for one too, and then hide a mark.
  const std::vector<Signs> strict = read_from_top(drawing, layout, marks, true);
  const std::vector<Signs> loose = read_from_top(drawing, layout, marks, false);
  return all_marks(loose) > all_marks(strict) ? loose : strict;
}

}  // namespace

int marks_in(const Signs& signs) {
  return cell_count - static_cast<int>(std::count(signs.begin(), signs.end(), ""));
}

std::vector<Sighting> find_early_boards(const Lines& lines) {
  std::vector<Sighting> sightings;
  Drawing drawing(lines);
  for (int cut = 0; cut < std::ssize(all_cuts()); ++cut) {
    drawing.cut(cut);
    std::set<Layout> layouts;
    for (int top = 0; top < drawing.size(); ++top) {
      if (drawing.is_row(top)) add_layouts_at(drawing, cut, top, layouts);
    }
    // Three rows of two boards that touch are no board, so each layout is read from the top.
    for (const Layout& layout : layouts) {
      for (const Signs& signs : read_boards(drawing, layout, {})) {
        if (is_early(signs)) sightings.push_back({layout, signs});
      }
    }
  }
  return sightings;
}

std::vector<Signs> find_signs(const Lines& lines, const Layout& layout, const Lines& marks) {
  Drawing drawing(lines);
  drawing.cut(layout.cut);
  return read_boards(drawing, layout, marks);
}

std::vector<ShownBoard> find_boards(const Lines& lines, const Notation& notation) {
  std::vector<ShownBoard> boards;
  for (const Signs& signs :
       find_signs(lines, notation.layout, {notation.marks[0], notation.marks[1]})) {
    ShownBoard& board = boards.emplace_back();
    for (int cell = 0; cell < cell_count; ++cell) {
      if (signs[cell].empty()) continue;
      board = board.with(cell, signs[cell] == notation.marks[0] ? Mark::X : Mark::O);
    }
  }
  return boards;
}

Lines without_boards(const Lines& lines, const Notation& notation) {
  const auto is_cell = [&](const std::string& sign) {
    const bool is_large = notation.layout.height > 1 &&
                          cat(notation.marks[0], notation.marks[1]).find(sign) != std::string::npos;
    return to_utf32(sign).size() <= 2 || is_large || sign == notation.layout.free ||
           is_name_of(sign, -1) || sign == notation.marks[0] || sign == notation.marks[1];
  };
  Lines text;
  for (const std::string& line : lines) {
    const std::u32string plain = plain_line(line);
    const std::optional<Row> row = read_row(plain, all_cuts()[notation.layout.cut]);
    const bool is_row = row && std::all_of(row->signs.begin(), row->signs.end(), is_cell);
    if (!is_row && !trim(line).empty()) text.emplace_back(trim(line));
  }
  return text;
}

}  // namespace ttt::classroom
