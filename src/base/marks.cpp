#include "base/marks.hpp"

#include "base/keyboards.hpp"
#include "base/text.hpp"

namespace ttt {

std::string to_string(Mark mark) { return mark == Mark::X ? "X" : "O"; }

std::string to_string(Outcome outcome) {
  if (outcome == Outcome::Draw) return "draw";
  return outcome == Outcome::XWins ? "X" : "O";
}

std::optional<Mark> read_mark(std::string_view text) {
  for (const Mark mark : both_marks) {
    if (lower(with_ascii_lookalikes(text)) == lower(to_string(mark))) return mark;
  }
  return std::nullopt;
}

}  // namespace ttt
