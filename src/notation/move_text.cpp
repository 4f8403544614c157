#include "notation/move_text.hpp"

#include <algorithm>

#include "base/marks.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// Drops a move number such as `1.`, `1...` or `1)`. `1.5` stays, to be refused.
std::string_view without_number(std::string_view word) {
  const std::size_t digits = word.find_first_not_of(decimal_digits);
  if (digits == 0 || digits == std::string_view::npos) return word;
  const std::size_t rest = std::min(word.find_first_not_of(".)", digits), word.size());
  const bool numbered = rest > digits && (rest == word.size() || is_letter(word[rest]));
  return numbered ? word.substr(rest) : word;
}

// A name from a list such as ["B2", "A1"]. Bare brackets stay: [1, 2] may be a row and a column.
std::string_view without_quotes(std::string_view word) {
  const std::size_t open = word.find_first_of("\"'");
  const std::size_t close = word.find_last_of("\"'");
  const bool quoted = open <= 1 && close > open && close + 2 >= word.size();
  return quoted ? word.substr(open + 1, close - open - 1) : word;
}

bool is_result(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

// The length of the separator, tag or comment with which `text` starts.
std::size_t filler_size(std::string_view text) {
  if (text[0] == ',' || text[0] == ';') return 1;
  if (text[0] == '#') return std::min(text.find_first_of("\r\n"), text.size());
  if (text[0] == '{') {
    const std::size_t end = text.find_first_of("{}", 1);
    return end != std::string_view::npos && text[end] == '}' ? end + 1 : 0;
  }
  return std::max(space_size(text), tag_size(text));
}

std::size_t word_size(std::string_view text) {
  // After a number a semicolon separates nothing, since 1,2;2,3 may be rows and columns.
  const std::string_view ends = is_digit(text[0]) ? ",#" : ",#;";
  std::size_t size = 1;
  while (size < text.size() && ends.find(text[size]) == std::string_view::npos &&
         space_size(text.substr(size)) == 0) {
    ++size;
  }
  return size;
}

// A word of a list: a move or a result, after its number. Either may be missing.
struct ListWord {
  std::optional<int> number;
  WrittenMove move;
};

std::vector<ListWord> list_words(std::string_view list) {
  std::vector<ListWord> words;
  std::optional<Mark> mark;  // It holds to the end of its line, or the next mark.
  while (!list.empty()) {
    if (list[0] == '\r' || list[0] == '\n') mark.reset();
    if (const std::size_t filler = filler_size(list); filler > 0) {
      list.remove_prefix(filler);
      continue;
    }
    const std::size_t size = word_size(list);
    const std::string_view word = without_number(list.substr(0, size));
    const std::optional<int> number =
        word.size() < size ? read_number(list.substr(0, list.find_first_not_of(decimal_digits)))
                           : std::nullopt;
    list.remove_prefix(size);
    const bool spaced = word.size() == 1 && list.starts_with(" :");
    const bool labelled = (spaced || word.find(':') == 1) && read_mark(word.substr(0, 1));
    if (labelled) mark = read_mark(word.substr(0, 1));
    if (labelled && spaced) list.remove_prefix(2);
    const std::string_view move = word.substr(labelled ? std::min<std::size_t>(2, word.size()) : 0);
    // The ! and ? of an annotator are passed over, unless they are all that there is.
    const std::size_t end = move.find_last_not_of("!?");
    words.push_back(
        {number, {end == std::string_view::npos ? move : move.substr(0, end + 1), mark}});
  }
  return words;
}

}  // namespace

std::vector<WrittenMove> written_moves(std::string_view list) {
  std::vector<WrittenMove> moves;
  for (const ListWord& word : list_words(list)) {
    const std::string_view text = word.move.text;
    if (!text.empty() && !is_result(text)) moves.push_back({without_quotes(text), word.move.mark});
  }
  return moves;
}

void OneGameCheck::add(std::string_view list) {
  for (const std::string_view line : split(list, "\r\n")) check_number_column(line);
  for (const ListWord& word : list_words(list)) {
    const std::string_view text = word.move.text;
    if (text.starts_with('(') && text.ends_with('.')) {
      throw InvalidInput(tr("Variations are not read. Put them in curly braces."));
    }
    if (is_result(text)) {
      result_ = text;
      continue;
    }
    if (!result_.empty() && !text.empty()) {
      throw InvalidInput(
          tr("{text} follows the result {result}. Give one game at a time.", quote(text), result_));
    }
    if (word.number) add_number(*word.number);
    if (!text.empty()) moves_since_number_ += static_cast<int>(split_joined(text).size());
  }
}

// A bare number is a box, but on a score sheet each line starts with one that is not.
void OneGameCheck::check_number_column(std::string_view line) {
  const std::vector<ListWord> words = list_words(line);
  const bool is_numbered = words.size() > 1 && !words[0].number &&
                           read_number(words[0].move.text) == numbered_lines_ + 1 &&
                           !words[1].move.text.empty() && is_letter(words[1].move.text[0]);
  if (is_numbered && ++numbered_lines_ == 2) {
    throw InvalidInput(tr(
        "The lines start with 1, 2 and so on, which could be boxes. Write move numbers with a dot, "
        "as in 1. B2"));
  }
}

// People number each move or each pair, and may give both moves of a pair the same number.
void OneGameCheck::add_number(int number) {
  if (number_ == number && moves_since_number_ < 2) return;
  if (number_ ? number <= *number_ : number == 1 && moves_since_number_ > 1) {
    throw InvalidInput(
        tr("The move numbers start again at {number}. Give one game at a time.", number));
  }
  if (number_ && number - *number_ > moves_since_number_) {
    throw InvalidInput(
        tr("Moves are missing between the numbers {first} and {second}.", *number_, number));
  }
  number_ = number;
  moves_since_number_ = 0;
}

std::size_t tag_size(std::string_view text) {
  if (text.size() < 2 || text[0] != '[' || !is_letter(text[1])) return 0;
  const std::size_t space = text.find_first_of(" [],\"\r\n", 1);
  if (space == std::string_view::npos || !text.substr(space).starts_with(" \"")) return 0;
  // A value may hold anything, but a search without a bound would make a long line quadratic.
  const std::string_view near = text.substr(0, space + 1000);
  const std::size_t end = near.substr(0, near.find_first_of("\r\n")).find("\"]", space + 2);
  return end == std::string_view::npos ? 0 : end + 2;
}

std::vector<std::string_view> split_joined(std::string_view word) {
  std::vector<std::string_view> cells;
  for (std::string_view rest = word; !rest.empty();) {
    const std::string_view cell = rest.substr(0, rest.find_first_not_of(decimal_digits, 1));
    if (!is_letter(cell[0]) || cell.size() < 2) return {word};
    cells.push_back(cell);
    rest.remove_prefix(cell.size());
  }
  return cells.empty() ? std::vector{word} : cells;
}

}  // namespace ttt
