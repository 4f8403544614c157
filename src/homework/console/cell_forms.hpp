// The ways in which a program may want a cell typed.
#pragma once

#include <span>

#include "homework/console/screen.hpp"

namespace ttt::console {

struct CellForm {
  std::string_view name;     // As --cells has it. Several spellings share a name.
  std::string_view pattern;  // See lines_for().

  // What to type for `cell`: one line, or two if the row and the column are asked apart.
  [[nodiscard]] Lines lines_for(int cell) const;
};

// In the order to try them in. Commas and letters come late, since they can send a program that
// expects numbers into an endless loop.
std::span<const CellForm> all_cell_forms();

// The name that `text` stands for. Throws InvalidInput with the list.
std::string parse_cell_form(std::string_view text);

}  // namespace ttt::console
