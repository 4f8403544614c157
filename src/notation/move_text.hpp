// Lists of moves as people write them down: numbered, tagged, or with the mover's mark.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "notation/names.hpp"

namespace ttt {

struct WrittenMove {
  std::string_view text;     // Not yet read, so it may be no move at all.
  std::optional<Mark> mark;  // Who is said to have played it, as in "X: B2".
};

// The moves of a list, without move numbers, tags, comments and a result.
std::vector<WrittenMove> written_moves(std::string_view list);

// Notices where a list runs on into a second game, or has lost a part: by a move after the result,
// or by move numbers that start again or leap ahead.
class OneGameCheck {
 public:
  // Takes the list whole, or line by line. Throws InvalidInput.
  void add(std::string_view list);

 private:
  void check_number_column(std::string_view line);
  void add_number(int number);

  std::string result_;
  std::optional<int> number_;
  int moves_since_number_ = 0;
  int numbered_lines_ = 0;
};

// The length of the `[Tag "value"]` with which `text` starts; 0 if there is none.
std::size_t tag_size(std::string_view text);

// The cells of joined moves, as in "h8i9h9". Any other word comes back whole.
std::vector<std::string_view> split_joined(std::string_view word);

}  // namespace ttt
