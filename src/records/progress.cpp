#include "records/progress.hpp"

#include "base/text.hpp"
#include "records/store.hpp"

namespace ttt {

int Progress::count(const std::string& name) const {
  const auto found = counts_.find(name);
  return found == counts_.end() ? 0 : found->second;
}

void Progress::set(const std::string& name, int count) {
  if (count != this->count(name)) counts_[name] = changes_[name] = count;
}

void Progress::forget(std::string_view prefix) {
  for (const auto& [name, count] : counts_) {
    if (name.starts_with(prefix)) set(name, 0);
  }
}

void Progress::absorb(std::string_view other) {
  Progress theirs;
  theirs.merge(other);
  for (const auto& [name, number] : theirs.counts_) {
    if (number > count(name)) set(name, number);
  }
}

std::string Progress::merge(std::string_view stored) {
  constexpr std::string_view heading = "tictactoe progress";
  const std::string_view body = read_store_heading(stored, heading, 1).body;
  if (!stored.empty()) counts_.clear();
  for (const std::string_view line : split(body, "\n")) {
    const std::vector<std::string_view> words = split(line);
    if (words.size() == 2) counts_[std::string(words[0])] = read_number(words[1]).value_or(0);
  }
  for (const auto& [name, count] : changes_) counts_[name] = count;
  std::string text = cat(heading, " 1\n");
  for (const auto& [name, count] : counts_) {
    if (count != 0) text += cat(name, ' ', count, '\n');
  }
  return text;
}

}  // namespace ttt
