#include "homework/console/cell_forms.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::console {

Lines CellForm::lines_for(int cell) const {
  const int row = cell / 3;
  const int column = cell % 3;
  const auto meaning = [&](char sign) -> int {
    switch (sign) {
      case '1': return '1' + cell;
      case '0': return '0' + cell;
      case '7': return '7' - (3 * row) + column;
      case 'R': return '1' + row;
      case 'C': return '1' + column;
      case 'r': return '0' + row;
      case 'c': return '0' + column;
      case 'Y': return 'A' + row;
      case 'X': return 'A' + column;
      case 'y': return 'a' + row;
      case 'x': return 'a' + column;
      default: return sign;
    }
  };
  Lines lines;
  for (const std::string_view part : split(pattern, "\n")) {
    lines.emplace_back();
    for (const char sign : part) lines.back() += static_cast<char>(meaning(sign));
  }
  return lines;
}

std::span<const CellForm> all_cell_forms() {
  static constexpr std::array<CellForm, 21> forms = {{
      {"1-9", "1"},         {"0-8", "0"},          {"numpad", "7"},       {"row-col-1", "R C"},
      {"row-col-0", "r c"}, {"row-col-1", "R\nC"}, {"row-col-0", "r\nc"}, {"row-col-1", "C R"},
      {"row-col-0", "c r"}, {"row-col-1", "C\nR"}, {"row-col-0", "c\nr"}, {"row-col-1", "RC"},
      {"row-col-0", "rc"},  {"row-col-1", "R,C"},  {"row-col-0", "r,c"},  {"row-col-1", "C,R"},
      {"row-col-0", "c,r"}, {"A1", "YC"},          {"A1", "XR"},          {"A1", "yC"},
      {"A1", "xR"},
  }};
  return forms;
}

std::string parse_cell_form(std::string_view text) {
  std::vector<std::string> names;
  for (const CellForm& form : all_cell_forms()) {
    if (lower(form.name) == lower(trim(text))) return std::string(form.name);
    if (std::count(names.begin(), names.end(), form.name) == 0) names.emplace_back(form.name);
  }
  throw InvalidInput(cat("--cells is ", in_words(names, "or"), ", not ", quote(text), '.'));
}

}  // namespace ttt::console
