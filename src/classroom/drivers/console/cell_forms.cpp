#include "classroom/drivers/console/cell_forms.hpp"

#include <algorithm>
#include <array>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/drivers/shown_board.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::classroom {
namespace {

// What a sign in a pattern stands for.
struct Coordinate {
  int index;
  std::string_view values;  // One character each.

  [[nodiscard]] std::vector<std::string> past_the_ends() const {
    if (!is_digit(values[0])) {
      return {values[1] == values[0] + 1 ? cat(static_cast<char>(values.back() + 1)) : "Z"};
    }
    return {cat(values.back() - '0' + 1), cat(values[0] - '0' - 1)};
  }
};

std::optional<Coordinate> coordinate(char sign, int cell) {
  const int row = cell / 3;
  const int column = cell % 3;
  switch (sign) {
    case '1': return Coordinate{cell, "123456789"};
    case '0': return Coordinate{cell, "012345678"};
    case '7': return Coordinate{((2 - row) * 3) + column, "123456789"};  // As on a keypad.
    case 'D': return Coordinate{(column * 3) + row, "123456789"};        // Down the columns.
    case 'A': return Coordinate{cell, "ABCDEFGHI"};
    case 'a': return Coordinate{cell, "abcdefghi"};
    case 'R': return Coordinate{row, "123"};
    case 'r': return Coordinate{row, "012"};
    case 'U': return Coordinate{2 - row, "123"};  // The row, counted up from the bottom.
    case 'u': return Coordinate{2 - row, "012"};
    case 'Y': return Coordinate{row, "ABC"};
    case 'y': return Coordinate{row, "abc"};
    case 'T': return Coordinate{row, "TMB"};
    case 'C': return Coordinate{column, "123"};
    case 'c': return Coordinate{column, "012"};
    case 'X': return Coordinate{column, "ABC"};
    case 'x': return Coordinate{column, "abc"};
    case 'L': return Coordinate{column, "LMR"};
    default: return std::nullopt;
  }
}

// The pattern for `cell`. If its sign number `odd` is to be `instead`, it ends with that line.
Lines spell(std::string_view pattern, int cell, std::size_t odd = std::string_view::npos,
            const std::string& instead = "") {
  Lines lines(1);
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::optional<Coordinate> known = coordinate(pattern[i], cell);
    if (pattern[i] == '\n') {
      if (i > odd) break;
      lines.emplace_back();
    } else if (i == odd) {
      lines.back() += instead;
    } else {
      lines.back() += known ? known->values[known->index] : pattern[i];
    }
  }
  return lines;
}

// Here the pattern is a list: the three rows' words, the three columns', and what joins them.
bool is_in_words(std::string_view pattern) { return pattern.starts_with("top,"); }

Lines spell_in_words(std::string_view pattern, int cell) {
  const std::vector<std::string_view> words = split(pattern, ",");
  const std::string text = cat(words[cell / 3], words[6], words[3 + (cell % 3)]);
  const std::vector<std::string_view> lines = split(text, "\n");
  return {lines.begin(), lines.end()};
}

std::vector<CellForm> list_forms() {
  std::vector<CellForm> forms = {
      {"1-9", "1", "1"}, {"0-8", "0", "1"}, {"numpad", "7", "1"}, {"1-9", "D", "1"}};
  const auto add_pairs = [&](std::string_view name, std::string_view pairs,
                             std::string_view syntax) {
    for (const std::string_view pair : split(pairs)) {
      const std::string_view between = syntax.substr(1, syntax.size() - 2);
      forms.push_back({name, cat(pair[0], between, pair[1]), syntax});
    }
  };
  for (const std::string_view syntax : {"1\n1", "1 1", "1,1", "11", "1, 1", "1-1"}) {
    add_pairs("row-col-1", "RC CR CU UC", syntax);
    add_pairs("row-col-0", "rc cr cu uc", syntax);
  }
  for (const std::string_view syntax : {"A1", "A\n1", "A 1"}) {
    add_pairs("A1", "YC XR XU Yc Xr", syntax);
  }
  for (const std::string_view syntax : {"a1", "a\n1", "a 1"}) {
    add_pairs("A1", "yC xR xU yc xr", syntax);
  }
  for (const std::string_view syntax : {"1A", "1\nA"}) add_pairs("A1", "RX CY rX cY", syntax);
  for (const std::string_view syntax : {"1a", "1\na"}) add_pairs("A1", "Rx Cy rx cy", syntax);
  for (const std::string_view syntax : {"TL", "T\nL"}) add_pairs("words", "TL", syntax);
  forms.push_back({"a-i", "a", "a"});
  forms.push_back({"a-i", "A", "A"});
  for (const char* words :
       {"top,mid,low,L,M,R,-", "top,mid,bot,L,M,R,-", "top,middle,bottom,left,middle,right, ",
        "top,middle,bottom,left,middle,right,\n"}) {
    forms.push_back({"words", words, words});
  }
  return forms;
}

}  // namespace

Lines CellForm::lines_for(int cell) const {
  return is_in_words(pattern) ? spell_in_words(pattern, cell) : spell(pattern, cell);
}

std::vector<Lines> CellForm::out_of_range(int cell) const {
  if (is_in_words(pattern)) return {{lines_for(cell)[0] + 'z'}};
  std::vector<Lines> inputs;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::optional<Coordinate> known = coordinate(pattern[i], cell);
    if (!known) continue;
    for (const std::string& value : known->past_the_ends()) {
      const bool is_joined = syntax == "11" || syntax == "1-1";
      if (value != "-1" || !is_joined) inputs.push_back(spell(pattern, cell, i, value));
    }
  }
  return inputs;
}

std::vector<Lines> CellForm::junk(int cell) const {
  std::vector<Lines> inputs = {{"zzz"}, {""}};
  if (lines_for(cell).size() == 2) {
    inputs.push_back({lines_for(cell)[0], "zzz"});
  } else if (syntax.size() == 3) {
    inputs.push_back({cat('z', syntax[1], 'z')});
  }
  return inputs;
}

const std::vector<CellForm>& all_cell_forms() {
  static const std::vector<CellForm> forms = list_forms();
  return forms;
}

std::string parse_cell_form(std::string_view text) {
  std::vector<std::string> names;
  for (const CellForm& form : all_cell_forms()) {
    if (lower(form.name) == lower(trim(text))) return std::string(form.name);
    if (!contains(names, form.name)) names.emplace_back(form.name);
  }
  throw InvalidInput(cat("--cells is ", either_of(names), ", not ", quote(text), '.'));
}

}  // namespace ttt::classroom
