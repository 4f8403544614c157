#include "classroom/cli/recorder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

// A seat's name is short, and bots' paths differ at their ends.
std::string seat_name_of(const std::string& bot) {
  const std::u32string letters = to_utf32(bot);
  if (letters.size() <= longest_name) return sanitised_name(bot);
  return sanitised_name("..." + to_utf8(letters.substr(letters.size() - longest_name + 3)));
}

}  // namespace

Recorder::Recorder(const std::string& folder) : folder_(folder) {
  try {
    std::filesystem::create_directories(folder_);
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
      const std::string stem = entry.path().stem().string();
      if (!stem.starts_with("game-")) continue;
      highest_ = std::max<std::int64_t>(highest_, read_number(stem.substr(5)).value_or(0));
    }
  } catch (const std::filesystem::filesystem_error& error) {
    fail(error.code());
  }
}

void Recorder::begin_match(const std::string& a, const std::string& b) {
  names_ = {printable(a), printable(b)};
  first_ = highest_ + 1;
}

void Recorder::save(const MatchGame& played) {
  SavedGame record;
  record.game = played.game;
  const std::string& crosses = names_[played.index % 2];
  const std::string& noughts = names_[1 - (played.index % 2)];
  record.you = {.name = seat_name_of(crosses)};
  record.opponent = {.name = seat_name_of(noughts)};
  if (!played.forfeit.empty()) record.resigned = played.game.to_move();
  const Outcome outcome = record.outcome().value_or(Outcome::Draw);
  std::string text = cat(write_saved_game(record), "# X: ", crosses, "\n# O: ", noughts,
                         "\n# Result: ", outcome, outcome == Outcome::Draw ? "\n" : " wins\n");
  if (!played.forfeit.empty()) text += cat("# ", played.game.to_move(), " forfeits.\n");
  for (const std::string_view line : split(played.forfeit, "\n")) text += cat("# ", line, '\n');
  while (!create(first_ + played.index, text)) ++first_;
  highest_ = std::max(highest_, first_ + played.index);
}

// Returns false if the number is taken. Looking and creating are one step, so there is no race.
bool Recorder::create(std::int64_t number, std::string_view text) const {
  std::string digits = cat(number);
  digits.insert(0, 5 - std::min<std::size_t>(digits.size(), 5), '0');
  const std::filesystem::path path = folder_ / cat("game-", digits, ".txt");
  std::FILE* file = std::fopen(path.c_str(), "wbxe");
  if (file == nullptr && errno == EEXIST) return false;
  if (file == nullptr) fail({errno, std::generic_category()});
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && written) return true;
  const std::error_code cause(errno, std::generic_category());
  static_cast<void>(std::remove(path.c_str()));  // Half a game would open as a shorter one.
  fail(cause);
}

void Recorder::fail(const std::error_code& cause) const {
  throw InvalidInput(
      cat("Cannot record in ", quote(folder_.string(), 200), ". ", cause.message(), '.'));
}

}  // namespace ttt
