#include "classroom/judges/sentences.hpp"

#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/drivers/words.hpp"

namespace ttt::classroom {
namespace {

using Vocabulary = std::set<std::string_view>;

// The line's words, without those that may be left out of any of our sentences.
Lines bare_words(std::string_view line) {
  static const Vocabulary fillers = {
      "a",  "are", "congrats", "congratulations", "ended", "ends",   "game",  "has", "have", "in",
      "is", "it",  "its",      "match",           "over",  "player", "round", "s",   "the",  "this",
      "was"};
  Lines words = line.find('?') == std::string_view::npos ? words_of(lower_case(line)) : Lines();
  std::erase_if(words, [](const std::string& word) { return fillers.contains(word); });
  return words;
}

}  // namespace

std::optional<Claim> read_claim(std::string_view line) {
  static const Vocabulary wins = {"win", "wins", "won", "winner"};
  static const Vocabulary loses = {"lose", "loses", "lost"};
  const Lines words = bare_words(line);
  if (words.size() != 2) return std::nullopt;
  if (words[0] == "winner") return Claim{words[1]};
  if (wins.contains(words[1])) return Claim{words[0]};
  return loses.contains(words[1]) ? std::optional(Claim{words[0], false}) : std::nullopt;
}

bool is_plain_tie(std::string_view line) {
  static const Vocabulary ties = {"tie", "tied", "draw",        "drawn",
                                  "cat", "cats", "nobody wins", "no winner"};
  return ties.contains(join(bare_words(line), " "));
}

bool is_plain_restart(std::string_view label) {
  static const Vocabulary restarts = {"new", "play again", "restart", "rematch"};
  return restarts.contains(join(bare_words(label), " "));
}

}  // namespace ttt::classroom
