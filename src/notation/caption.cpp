#include "notation/caption.hpp"

#include <algorithm>
#include <array>

#include "base/marks.hpp"
#include "base/message.hpp"
#include "notation/drawn_board.hpp"

namespace ttt {
namespace {

// In these phrases M stands for a mark.
constexpr auto gives_the_turn = std::to_array<std::string_view>(
    {"M to move", "M to play", "M to go", "M s turn", "M s move", "M is to move", "M is next",
     "M moves next", "M plays next", "your move M", "your turn M"});
// These can also be part of a longer story, so they count only if none of those above is there.
constexpr auto suggests_the_turn = std::to_array<std::string_view>(
    {"M slides", "M plays in", "M has 1 piece", "M has 2 pieces", "M has 3 pieces", "to move M",
     "to play M", "s move M", "turn M", "next M", "next player M", "M next"});
constexpr auto has_just_moved =
    std::to_array<std::string_view>({"M played", "M has played", "M moved", "M has moved",
                                     "M just played", "M just moved", "last move M"});
constexpr auto tells_the_result = std::to_array<std::string_view>({"M wins", "M won", "M has won"});

// Lower case, with one space round each word and no punctuation. The sides are x and o.
std::string spaced_words(std::string_view line) {
  std::string text = lower(line);
  const auto separates = [](char c) {
    return static_cast<unsigned char>(c) < 0x80 && !is_letter(c) && !is_digit(c);
  };
  std::replace_if(text.begin(), text.end(), separates, ' ');
  std::string words = " ";
  for (std::string_view word : split(text)) {
    if (word == "black" || word == "cross" || word == "crosses") word = "x";
    if (word == "white" || word == "noughts" || word == "circle" || word == "circles") word = "o";
    words += cat(word, ' ');
  }
  // So that it is not taken for "X's move".
  for (const std::string_view side : {"x", "o"}) {
    const std::string past = cat(" after ", side, " s move ");
    if (const std::size_t at = words.find(past); at != std::string::npos) {
      words.replace(at, past.size(), cat(' ', side, " moved "));
    }
  }
  return words;
}

bool says(const std::string& words, std::string_view phrase, Mark mark) {
  std::string wanted = cat(' ', phrase, ' ');
  std::replace(wanted.begin(), wanted.end(), 'M', lower(to_string(mark))[0]);
  return words.find(wanted) != std::string::npos;
}

// The sides of which `words` say one of the phrases.
std::vector<Mark> sides_in(const std::string& words, std::span<const std::string_view> phrases) {
  std::vector<Mark> sides;
  for (const Mark mark : both_marks) {
    const auto is_said = [&](std::string_view phrase) { return says(words, phrase, mark); };
    if (std::any_of(phrases.begin(), phrases.end(), is_said)) sides.push_back(mark);
  }
  return sides;
}

// X moves if nothing is said, so only a line on O alone, or on turns, could mislead.
bool may_name_the_mover(const std::string& words) {
  const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  if (has(" to move ") || has(" to play ") || has(" turn ")) return true;
  if (!says(words, "M", Mark::O) || !sides_in(words, tells_the_result).empty()) return false;
  return !says(words, "M", Mark::X) || has(" turn") || has(" move") || has(" next ");
}

// A row of a board or a table has marks too, but no other words than those for an empty cell.
bool is_caption(std::string_view line) {
  const auto is_foreign = [](unsigned char c) { return c >= 0x80; };
  return (is_sentence(line) || std::any_of(line.begin(), line.end(), is_foreign)) &&
         line.find_first_of("\"|") == std::string_view::npos && std::ssize(split(line, ",;\t")) < 3;
}

}  // namespace

Caption read_caption(const std::vector<std::string_view>& lines) {
  Caption caption;
  std::string all;
  for (const std::string_view line : lines) {
    const std::string words = spaced_words(line);
    if (is_sentence(line) && words.find(" not ") == std::string::npos) all += words + '\n';
    if (lines.size() > 1 && is_caption(line) && may_name_the_mover(words)) {
      caption.unclear = trim(line);
    }
  }
  const std::vector<Mark> given = sides_in(all, gives_the_turn);
  if (given.size() > 1) {
    throw InvalidInput(tr("The words round this board give the turn to both X and O."));
  }
  const std::vector<Mark> suggested = sides_in(all, suggests_the_turn);
  const std::vector<Mark> moved = sides_in(all, has_just_moved);
  if (moved.size() == 1) caption.to_move = other(moved[0]);
  if (suggested.size() == 1) caption.to_move = suggested[0];
  if (given.size() == 1) caption.to_move = given[0];
  return caption;
}

}  // namespace ttt
