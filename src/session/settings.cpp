#include "session/settings.hpp"

#include "base/marks.hpp"
#include "base/text.hpp"

namespace ttt {

std::string to_string(First first) {
  constexpr std::array names = {"you", "computer", "toss"};
  return names[static_cast<std::size_t>(first)];
}

int parse_players(std::string_view text) {
  const std::string answer = lower(trim(text));
  if (answer == "1" || answer == "one") return 1;
  if (answer == "2" || answer == "two") return 2;
  throw InvalidInput(cat(quote(text), " is not a number of players. Choose 1 or 2."));
}

First parse_first(std::string_view text) {
  for (const First first : {First::You, First::Computer, First::Toss}) {
    if (lower(trim(text)) == to_string(first)) return first;
  }
  throw InvalidInput(cat(quote(text), " is not a starter. Choose you, computer or toss."));
}

Mark parse_mark(std::string_view text) {
  if (const auto mark = read_mark(trim(text))) return *mark;
  throw InvalidInput(cat(quote(text), " is not a mark. Choose the letter X or O."));
}

}  // namespace ttt
