// The cells of a pasted board, as fields of text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/names.hpp"

namespace ttt {

using BoardFields = std::vector<std::string>;

// Splits at the commonest of comma, semicolon, tab and bar, and else at spaces. Quotes are removed,
// and so are the spaces outside them.
BoardFields split_fields(std::string_view line);

// One field for each character.
BoardFields characters_of(std::string_view text);

// 'X', 'O', or '.' for any of the ways to write an empty cell.
std::optional<char> cell_symbol(std::string_view field);

// Whether the field is a symbol, or a number that may stand for one.
bool may_be_cell(std::string_view field);

// Writes one field for each cell as `X.O/.X./...`. Throws InvalidInput if one is no cell.
std::string join_cells(Shape shape, const BoardFields& cells);

// `found` is a sentence on what was pasted instead.
[[noreturn]] void refuse_size(Shape shape, const std::string& found);
[[noreturn]] void refuse_row(Shape shape, std::string_view row);

}  // namespace ttt
