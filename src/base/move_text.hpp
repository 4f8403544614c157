// Lists of moves as people write them down: numbered, tagged, or with the mover's mark.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/notation.hpp"

namespace ttt {

struct WrittenMove {
  std::string_view text;     // Not yet read, so it may be no move at all.
  std::optional<Mark> mark;  // Who is said to have played it, as in "X: B2".
};

// The moves of a list, without move numbers, tags, comments and a result.
std::vector<WrittenMove> written_moves(std::string_view list);

// The length of the `[Tag "value"]` with which `text` starts; 0 if there is none.
std::size_t tag_size(std::string_view text);

// The cells of joined moves, as in "h8i9h9". Any other word comes back whole.
std::vector<std::string_view> split_joined(std::string_view word);

}  // namespace ttt
