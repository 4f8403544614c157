// The shelf as text: sections that start with "=== ", and the migration from version 1.
#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "records/game_text.hpp"
#include "records/saved_game.hpp"
#include "records/shelf.hpp"

namespace ttt {
namespace {

constexpr std::string_view shelf_heading = "tictactoe shelf";
constexpr std::string_view divider = "=== ";

// By ShelfEntry::State.
constexpr std::array<std::string_view, 5> state_names = {"begun", "open", "won", "lost", "tied"};

struct Section {
  std::string_view whole;
  std::vector<std::string_view> header;  // The words after the divider.
  std::string_view body;
};

std::vector<Section> sections_of(std::string_view text) {
  std::vector<Section> sections;
  for (text = trim(text); !text.empty();) {
    const std::string_view whole = trim(text.substr(0, text.find("\n=== ")));
    text = trim(text.substr(whole.size()));
    std::string_view body = whole;
    const std::string_view first = cut_line(body);
    sections.push_back(
        {whole, split(first.starts_with(divider) ? first.substr(divider.size()) : ""), body});
  }
  return sections;
}

void require_words(const std::vector<std::string_view>& words, std::size_t count) {
  if (words.size() != count) throw InvalidInput(tr("It is damaged."));
}

std::uint64_t stored_number(std::string_view word, std::uint64_t most = UINT64_MAX) {
  return parse_number("shelf", word, 0, most);
}

int stored_count(std::string_view word) {
  return static_cast<int>(stored_number(word, 2'000'000'000));
}

Settings read_preferences(std::string_view body) {
  Settings settings;
  for (const std::string_view line : split(body, "\r\n")) {
    const std::string_view name = line.substr(0, line.find(':'));
    set_by_name(settings, name,
                unescaped_name(trim(line.substr(std::min(name.size() + 1, line.size())))));
  }
  return settings;
}

std::string write_preferences(const Settings& settings) {
  return cat(divider, "preferences\nplayers: ", players_text(settings.opponent),
             "\nlevel: ", settings.opponent.level, "\nfirst: ", settings.first,
             settings.mark ? cat("\nmark: ", *settings.mark) : "",
             "\nname1: ", escaped_name(settings.you.name),
             "\nname2: ", escaped_name(settings.second_name), '\n');
}

Series read_series(const Section& section) {
  const std::vector<std::string_view>& words = section.header;
  require_words(words, 6);
  return {stored_number(words[1]),
          std::string(section.body),
          {stored_count(words[2]), stored_count(words[3]), stored_count(words[4]),
           stored_count(words[5])}};
}

std::string write_series(const Series& series) {
  const Score& tally = series.tally;
  return cat(divider, "series ", series.id, ' ', tally.wins, ' ', tally.losses, ' ', tally.ties,
             ' ', tally.losses_in_a_row, '\n', series.contest, '\n');
}

ShelfEntry read_entry(const Section& section) {
  const std::vector<std::string_view>& words = section.header;
  require_words(words, 5);
  const std::size_t state =
      std::find(state_names.begin(), state_names.end(), words[4]) - state_names.begin();
  if (state == state_names.size()) throw InvalidInput(tr("It is damaged."));
  ShelfEntry entry{stored_number(words[1]), stored_number(words[2]),
                   static_cast<std::int64_t>(stored_number(words[3], INT64_MAX / 2)),
                   static_cast<ShelfEntry::State>(state)};
  std::string_view body = section.body;
  if (body.starts_with("match ")) {
    const std::vector<std::string_view> match = split(cut_line(body));
    require_words(match, 4);
    entry.revision = stored_number(match[1]);
    entry.waits_for_you = match[2] == "you";
    entry.match = match[3];
  }
  entry.text = cat(body, '\n');
  return entry;
}

std::string write_entry(const ShelfEntry& entry) {
  const std::string match =
      cat("match ", entry.revision, entry.waits_for_you ? " you " : " friend ", entry.match, '\n');
  return cat(divider, "game ", entry.id, ' ', entry.series, ' ', entry.played_at, ' ',
             state_names[static_cast<std::size_t>(entry.state)], '\n',
             entry.match.empty() ? "" : match, entry.text);
}

void read_section(const Section& section, Shelf& shelf) {
  const std::string_view kind = section.header.empty() ? "" : section.header[0];
  if (kind == "preferences") {
    shelf.preferences = read_preferences(section.body);
  } else if (kind == "series") {
    shelf.series.push_back(read_series(section));
  } else {
    shelf.games.push_back(read_entry(section));
  }
}

// Version 1 has "=== SERIES NUMBER" and a saved game, the latest first, and no dates. Each game has
// the score before it, and the settings that it was started with.
class Migration {
 public:
  explicit Migration(Shelf& shelf) : shelf_(&shelf) {}

  void add(const Section& section) {
    require_words(section.header, 2);
    SavedGame saved = read_saved_game(section.body);
    saved.series = stored_number(section.header[0]);
    // Every tab that migrates the store must come to the same ids.
    Random ids(saved.series, stored_number(section.header[1]));
    do {
      saved.id = ids.next();
    } while (shelf_->find(saved.id) != nullptr);
    shelf_->games.push_back(entry_of(saved));
    if (!shelf_->preferences) shelf_->preferences = settings_of(saved);
    if (shelf_->find_series(saved.series) != nullptr) return;
    const Score own = result_of(saved);
    const Score& before = saved.score;
    shelf_->series.push_back(
        {saved.series,
         contest_of(saved),
         {before.wins + own.wins, before.losses + own.losses, before.ties + own.ties}});
  }

  // So far each tally is the whole score.
  void finish() {
    for (const Series& series : shelf_->series) shelf_->set_score(series.id, series.tally);
  }

 private:
  Shelf* shelf_;
};

}  // namespace

Shelf read_shelf(std::string_view stored) {
  const StoreText text = read_store_heading(stored, shelf_heading, 2);
  Shelf shelf;
  Migration migration(shelf);
  for (const Section& section : sections_of(text.body)) {
    try {
      text.version == 1 ? migration.add(section) : read_section(section, shelf);
    } catch (const Error&) {
      shelf.unreadable +=
          cat(section.whole.starts_with(divider) ? "" : "=== unreadable\n", section.whole, '\n');
    }
  }
  if (text.version == 1) migration.finish();
  return shelf;
}

std::string write_shelf(const Shelf& shelf) {
  std::string text = cat(shelf_heading, " 2\n");
  if (shelf.preferences) text += write_preferences(*shelf.preferences);
  for (const Series& series : shelf.series) text += write_series(series);
  for (const ShelfEntry& entry : shelf.games) text += write_entry(entry);
  return text + shelf.unreadable;
}

Shelf read_bookmark(std::string_view text) {
  Shelf shelf = read_shelf(text.starts_with(divider) ? cat(shelf_heading, " 1\n", text) : text);
  if (shelf.games.size() != 1 || shelf.find_series(shelf.games[0].series) == nullptr) {
    throw InvalidInput(tr("It is damaged."));
  }
  return shelf;
}

}  // namespace ttt
