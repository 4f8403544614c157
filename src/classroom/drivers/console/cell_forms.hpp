// The ways in which a program may want a cell typed.
#pragma once

#include <vector>

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

struct CellForm {
  std::string_view name;    // As --cells has it. Several spellings share a name.
  std::string pattern;      // Signs for the cell's number, row and column: see the source.
  std::string_view syntax;  // Forms with the same syntax can be tried with the same input.

  // What to type for `cell`: one line, or two if the row and the column are asked apart.
  [[nodiscard]] Lines lines_for(int cell) const;

  // Each of these ends with the line that is wrong. Any line before that is right for `cell`.
  [[nodiscard]] std::vector<Lines> out_of_range(int cell) const;
  [[nodiscard]] std::vector<Lines> junk(int cell) const;
};

// In the order to try them in. Commas and letters come late, since they can send a program that
// expects numbers into an endless loop.
const std::vector<CellForm>& all_cell_forms();

// The name that `text` stands for. Throws InvalidInput with the list.
std::string parse_cell_form(std::string_view text);

}  // namespace ttt::classroom
