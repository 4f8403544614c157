#include "records/shelf.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

constexpr std::string_view shelf_heading = "tictactoe shelf";
constexpr std::string_view divider = "=== ";

std::vector<std::string> split_games(std::string_view body) {
  std::vector<std::string> texts;
  for (const std::string_view line : split(body, "\r\n")) {
    if (line.starts_with(divider) || texts.empty()) texts.emplace_back();
    texts.back() += cat(line, '\n');
  }
  return texts;
}

bool holds(const std::vector<std::string>& texts, const std::string& text) {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

}  // namespace

std::string_view store_body(std::string_view stored, std::string_view heading) {
  if (stored.empty()) return stored;
  const std::string_view first = stored.substr(0, stored.find('\n'));
  const int number =
      first.starts_with(heading) ? read_number(trim(first.substr(heading.size()))).value_or(0) : 0;
  if (number > 1) throw NewerStore("It is from a newer version.");
  if (number < 1) throw InvalidInput("It is damaged.");
  return stored.substr(first.size());
}

std::string write_shelved(GameId id, const Record& record) {
  return cat(divider, id.series, ' ', id.number, '\n', write_saved_game(record));
}

Shelved read_shelved(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('\n'));
  const std::vector<std::string_view> words = split(first);
  if (!first.starts_with(divider) || words.size() != 3) throw InvalidInput("It is damaged.");
  const GameId id{parse_number("A series", words[1]),
                  static_cast<int>(parse_number("A number", words[2], 0, 1'000'000'000))};
  return {id, read_saved_game(text.substr(first.size())), std::string(text)};
}

std::vector<Shelved> Shelf::games() const {
  std::vector<Shelved> games;
  for (const std::string& text : texts_) {
    try {
      games.push_back(read_shelved(text));
    } catch (const Error&) {
      continue;  // Its text stays in the store, for a person or a later release to read.
    }
  }
  return games;
}

bool Shelf::has_series(std::uint64_t series, std::string_view apart_from) const {
  const std::string start = cat(divider, series, ' ');
  return std::any_of(texts_.begin(), texts_.end(), [&](const std::string& text) {
    return text.starts_with(start) && text != apart_from;
  });
}

void Shelf::replace(const std::string& old, const std::string& text) {
  std::erase_if(texts_, [&](const std::string& each) { return each == old || each == text; });
  if (!text.empty()) texts_.insert(texts_.begin(), text);
  texts_.resize(std::min(texts_.size(), capacity));
}

std::string Shelf::merge(std::string_view stored) {
  const std::vector<std::string> theirs = split_games(store_body(stored, shelf_heading));
  if (stored.empty()) last_merged_.clear();  // The store is new or was lost: all of ours are news.
  std::vector<std::string> merged;
  for (const std::string& text : texts_) {
    const bool is_new = !holds(last_merged_, text);
    const bool taken_up = text == texts_.front() && !is_new && text != last_merged_.front();
    if (is_new || taken_up) merged.push_back(text);
  }
  for (const std::string& text : theirs) {
    const bool replaced = holds(last_merged_, text) && !holds(texts_, text);
    if (!replaced && !holds(merged, text)) merged.push_back(text);
  }
  merged.resize(std::min(merged.size(), capacity));
  texts_ = last_merged_ = merged;
  return cat(shelf_heading, " 1\n", join(merged, ""));
}

}  // namespace ttt
