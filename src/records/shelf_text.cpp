// The shelf as text: sections that start with "=== ", and the migrations from earlier versions.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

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
constexpr std::array<std::string_view, 4> state_names = {"open", "won", "lost", "tied"};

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
  Settings settings{.first = First::You, .other_first = First::Turns};
  for (const std::string_view line : split(body, "\r\n")) {
    const std::string_view name = line.substr(0, line.find(':'));
    const std::string value =
        unescaped_name(trim(line.substr(std::min(name.size() + 1, line.size()))));
    if (name == "other-first") settings.other_first = parse_first(value);
    set_by_name(settings, name, value);
  }
  return settings;
}

std::string write_preferences(const Settings& settings) {
  return cat(divider, "preferences\ngame: ", settings.game,
             "\nplayers: ", players_text(settings.opponent), "\nlevel: ", settings.opponent.level,
             "\nfirst: ", settings.first, "\nother-first: ", settings.other_first,
             settings.mark ? cat("\nmark: ", *settings.mark) : "",
             "\nname1: ", escaped_name(settings.you.name),
             "\nname2: ", escaped_name(settings.second_name), '\n');
}

std::int64_t stored_time(std::string_view word) {
  return static_cast<std::int64_t>(stored_number(word, INT64_MAX / 2));
}

// Version 2 calls it a series, and lacks the last two numbers.
Scoreboard read_scoreboard(const Section& section) {
  std::vector<std::string_view> words = section.header;
  if (words[0] == "series") words.insert(words.end(), {"0", "0"});
  require_words(words, 8);
  return {stored_number(words[1]),
          std::string(section.body),
          {stored_count(words[2]), stored_count(words[3]), stored_count(words[4]),
           stored_count(words[5])},
          stored_time(words[6]),
          stored_number(words[7])};
}

std::string write_scoreboard(const Scoreboard& board) {
  const Score& tally = board.tally;
  return cat(divider, "score ", board.id, ' ', tally.wins, ' ', tally.losses, ' ', tally.ties, ' ',
             tally.losses_in_a_row, ' ', board.reset_at, ' ', board.last_game, '\n', board.pairing,
             '\n');
}

ShelfEntry read_entry(const Section& section) {
  const std::vector<std::string_view>& words = section.header;
  require_words(words, 5);
  const std::size_t state =
      std::find(state_names.begin(), state_names.end(), words[4] == "begun" ? "open" : words[4]) -
      state_names.begin();
  if (state == state_names.size()) throw InvalidInput(tr("It is damaged."));
  ShelfEntry entry{stored_number(words[1]), stored_number(words[2]), stored_time(words[3]),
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
  return cat(divider, "game ", entry.id, ' ', entry.score_id, ' ', entry.played_at, ' ',
             state_names[static_cast<std::size_t>(entry.state)], '\n',
             entry.match.empty() ? "" : match, entry.text);
}

void read_section(const Section& section, Shelf& shelf) {
  const std::string_view kind = section.header.empty() ? "" : section.header[0];
  if (kind == "preferences") {
    shelf.preferences = read_preferences(section.body);
  } else if (kind == "score" || kind == "series") {
    shelf.scoreboards.push_back(read_scoreboard(section));
  } else {
    shelf.games.push_back(read_entry(section));
  }
}

// Version 1 has "=== SERIES NUMBER" and a saved game, the latest first, and no dates. Each game has
// the score before it, and the settings that it was started with.
class FromVersion1 {
 public:
  explicit FromVersion1(Shelf& shelf) : shelf_(&shelf) {}

  void add(const Section& section) {
    require_words(section.header, 2);
    SavedGame saved = read_saved_game(section.body);
    saved.score_id = stored_number(section.header[0]);
    // Every tab that migrates the store must come to the same ids.
    Random ids(saved.score_id, stored_number(section.header[1]));
    do {
      saved.id = ids.next();
    } while (shelf_->find(saved.id) != nullptr);
    shelf_->games.push_back(entry_of(saved));
    if (!shelf_->preferences) shelf_->preferences = settings_of(saved);
    if (shelf_->find_scoreboard(saved.score_id) != nullptr) return;
    const Score own = result_of(saved);
    const Score& before = saved.score;
    shelf_->scoreboards.push_back(
        {saved.score_id,
         own_scoreboard(saved.game.name(), saved.opponent).pairing,
         {before.wins + own.wins, before.losses + own.losses, before.ties + own.ties}});
  }

  // So far each tally is the whole score.
  void finish() {
    for (const Scoreboard& board : shelf_->scoreboards) shelf_->set_score(board.id, board.tally);
  }

 private:
  Shelf* shelf_;
};

// Before version 3 a pairing had many scores, and names after it, as in "classic people #Ann#Bo#".
// The one that went on is yours: the latest, of the preferred names if any has those. The others
// become guests, and so keep their players and points.
void choose_own_scores(Shelf& shelf) {
  const Settings preferred = shelf.preferences.value_or(Settings());
  const std::string names =
      cat(" #", escaped_name(preferred.you.name), '#', escaped_name(preferred.second_name), '#');
  std::map<std::string, Scoreboard*> chosen;
  for (Scoreboard& board : shelf.scoreboards) {
    if (board.is_with_friend()) continue;
    Scoreboard*& best = chosen[board.pairing.substr(0, board.pairing.find(" #"))];
    if (best == nullptr || (board.pairing.ends_with(names) && !best->pairing.ends_with(names))) {
      best = &board;
    }
  }
  for (Scoreboard& board : shelf.scoreboards) {
    if (!board.is_with_friend()) board.pairing = Scoreboard::guest;
  }
  for (const auto& [pairing, board] : chosen) {
    const ScoreId old_id = std::exchange(board->id, hash_of_text(pairing));
    board->pairing = pairing;
    for (ShelfEntry& entry : shelf.games) {
      if (entry.score_id != old_id) continue;
      entry.score_id = board->id;
      if (board->last_game == 0) board->last_game = entry.id;
    }
  }
}

}  // namespace

Shelf read_shelf(std::string_view stored) {
  const StoreText text = read_store_heading(stored, shelf_heading, 3);
  Shelf shelf;
  FromVersion1 migration(shelf);
  for (const Section& section : sections_of(text.body)) {
    try {
      text.version == 1 ? migration.add(section) : read_section(section, shelf);
    } catch (const Error&) {
      shelf.unreadable +=
          cat(section.whole.starts_with(divider) ? "" : "=== unreadable\n", section.whole, '\n');
    }
  }
  if (text.version == 1) migration.finish();
  if (text.version < 3) choose_own_scores(shelf);
  return shelf;
}

std::string write_shelf(const Shelf& shelf) {
  std::string text = cat(shelf_heading, " 3\n");
  if (shelf.preferences) text += write_preferences(*shelf.preferences);
  for (const Scoreboard& board : shelf.scoreboards) text += write_scoreboard(board);
  for (const ShelfEntry& entry : shelf.games) text += write_entry(entry);
  return text + shelf.unreadable;
}

Shelf read_bookmark(std::string_view text) {
  Shelf shelf = read_shelf(text.starts_with(divider) ? cat(shelf_heading, " 1\n", text) : text);
  if (shelf.games.size() != 1 || shelf.find_scoreboard(shelf.games[0].score_id) == nullptr) {
    throw InvalidInput(tr("It is damaged."));
  }
  return shelf;
}

}  // namespace ttt
