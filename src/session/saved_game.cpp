#include "session/saved_game.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"

namespace ttt {
namespace {

constexpr int version = 1;
constexpr std::array<std::string_view, 9> setting_keys = {
    "game", "first", "players", "mark", "level", "bot", "starts", "score", "streak"};

struct Item {
  int line = 0;
  std::string text;
};

// A file taken apart. Its lines may come in any order, so none is judged until all are read.
struct Fields {
  std::map<std::string, Item> settings;
  std::vector<Item> moves;
  std::vector<Item> undone;
  bool has_version = false;

  [[nodiscard]] bool empty() const {
    return !has_version && moves.empty() && !settings.contains("game");
  }
};

template <class Action>
void at_line(int line, const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    throw InvalidInput(cat("Line ", line, ": ", error.what()));
  }
}

// Drops a move number such as `1.`, `1...` or `1)`. `1.5` stays, to be refused.
std::string_view without_number(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return word;
  const std::size_t rest = std::min(word.find_first_not_of(".)", digits), word.size());
  const bool numbered = rest > digits && (rest == word.size() || is_letter(word[rest]));
  return numbered ? word.substr(rest) : word;
}

void add_moves(Fields& fields, std::vector<Item>& list, int line, std::string_view text) {
  for (const std::string_view word : split_moves(text)) {
    const std::string_view move = without_number(word);
    if (!move.empty()) list.push_back({line, std::string(move)});
    check_move_count(fields.moves.size() + fields.undone.size());
  }
}

void check_version(std::string_view text) {
  if (text.starts_with(':')) text = trim(text.substr(1));
  const bool digits = !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
  const std::optional<int> number = read_number(text);
  if (!digits || number == 0) throw InvalidInput(cat(quote(text), " is not a version number."));
  if (number != version) {
    throw InvalidInput(cat("This file is of a newer version (", text.substr(0, 20),
                           "), and this program reads version ", version, '.'));
  }
}

void read_line(Fields& fields, int line, std::string_view text) {
  const std::string word = lower(text.substr(0, text.find_first_of(" \t:")));
  if (word == "tictactoe") {
    fields.has_version = true;
    return check_version(trim(text.substr(word.size())));
  }
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || !is_letter(text[0])) {
    return add_moves(fields, fields.moves, line, text);
  }
  const std::string key = lower(trim(text.substr(0, colon)));
  const std::string_view value = trim(text.substr(colon + 1));
  if (key == "moves") add_moves(fields, fields.moves, line, value);
  if (key == "undone") add_moves(fields, fields.undone, line, value);
  if (std::find(setting_keys.begin(), setting_keys.end(), key) == setting_keys.end()) return;
  const auto [earlier, fresh] = fields.settings.try_emplace(key, Item{line, std::string(value)});
  if (!fresh && lower(earlier->second.text) != lower(value)) {
    throw InvalidInput(cat(quote(key), " has another value on line ", earlier->second.line, '.'));
  }
}

Fields take_apart(std::string_view bytes) {
  if (bytes.size() > max_saved_bytes) throw InvalidInput("A saved game is 1 MiB at most.");
  const std::string decoded = decode_file(bytes);
  Fields fields;
  std::string_view rest = decoded;
  for (int line = 1; !rest.empty(); ++line) {
    const std::string_view whole = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(whole.size());
    if (!rest.empty()) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    const std::string_view text = trim(whole.substr(0, whole.find('#')));
    if (!text.empty()) at_line(line, [&] { read_line(fields, line, text); });
  }
  return fields;
}

std::vector<int> read_counts(std::string_view text, int wanted) {
  std::vector<int> counts;
  for (const std::string_view word : split_moves(text)) {
    counts.push_back(read_number(word).value_or(-1));
  }
  if (std::ssize(counts) != wanted || std::count(counts.begin(), counts.end(), -1) > 0) {
    throw InvalidInput(cat(quote(text), " is not ", counted(wanted, "number"), '.'));
  }
  return counts;
}

void replay(Game& game, const std::vector<Item>& moves) {
  for (const Item& item : moves) {
    at_line(item.line, [&] {
      try {
        game.play(game.parse(item.text));
      } catch (const IllegalMove& error) {
        throw IllegalMove(
            cat("Move ", game.moves().size() + 1, " (", printable(item.text), "): ", error.what()));
      }
    });
  }
}

Record assemble(const Fields& fields, std::string_view default_game) {
  const auto with = [&fields](const std::string& key, const auto& use) {
    const auto found = fields.settings.find(key);
    if (found != fields.settings.end()) {
      at_line(found->second.line, [&] { use(found->second.text); });
    }
  };
  using Text = const std::string&;
  Mark first = Mark::X;
  with("first", [&](Text text) { first = parse_mark(text); });
  Record record;
  record.game = Game(default_game, first);
  record.mark = first;
  with("game", [&](Text text) { record.game = Game(text, first); });
  replay(record.game, fields.moves);
  Game ahead = record.game;
  replay(ahead, fields.undone);
  const std::span<const Move> undone = ahead.moves().subspan(record.game.moves().size());
  record.undone.assign(undone.begin(), undone.end());

  Settings& settings = record.settings;
  settings.game = record.game.name();
  with("players", [&](Text text) { settings.opponent.kind = parse_players(text); });
  with("level", [&](Text text) { settings.opponent.level = parse_level(text); });
  with("bot", [&](Text text) {
    if (settings.opponent.is_computer() && !text.empty())
      settings.opponent = {Seat::Kind::Bot, settings.opponent.level, text};
  });
  // Where the file does not say, you take the side whose turn it is.
  if (settings.opponent.is_computer() && !record.game.outcome())
    record.mark = record.game.to_move();
  with("mark", [&](Text text) { record.mark = parse_mark(text); });
  settings.mark = record.mark;
  settings.first = record.mark == first ? First::You : First::Computer;
  with("starts", [&](Text text) { settings.first = parse_first(text); });
  with("score", [&](Text text) {
    const std::vector<int> counts = read_counts(text, 3);
    record.score = {counts[0], counts[1], counts[2], 0};
  });
  with("streak", [&](Text text) { record.score.losses_in_a_row = read_counts(text, 1)[0]; });
  return record;
}

}  // namespace

void check_move_count(std::size_t moves) {
  if (moves > 10'000) throw InvalidInput("A game holds 10,000 moves at most.");
}

std::string write_saved_game(const Record& record) {
  const Game& game = record.game;
  const Settings& settings = record.settings;
  check_move_count(game.moves().size() + record.undone.size());
  std::string text = cat("tictactoe ", version, '\n');
  const auto add = [&text](std::string_view key, const auto&... value) {
    text += cat(trim(cat(key, ": ", value...)), '\n');
  };
  add("game", game.name());
  add("first", game.first());
  add("moves", join(move_names(game, game.moves()), " "));
  if (!record.undone.empty()) add("undone", join(move_names(game, record.undone), " "));
  add("players", players_text(settings.opponent));
  add("mark", record.mark);
  if (settings.opponent.is_computer()) {
    add(settings.opponent.kind == Seat::Kind::Bot ? "bot" : "level",
        computer_name(settings.opponent));
  }
  add("starts", settings.first);
  add("score", record.score.one, ' ', record.score.two, ' ', record.score.ties);
  if (record.score.losses_in_a_row > 0) add("streak", record.score.losses_in_a_row);
  return text;
}

Record read_saved_game(std::string_view bytes, std::string_view default_game) {
  return assemble(take_apart(bytes), default_game);
}

Opened open_text(std::string_view bytes, std::string_view default_game) {
  const Fields fields = take_apart(bytes);
  if (fields.empty()) throw InvalidInput("There is no game in it.");
  Record record = assemble(fields, default_game);
  std::string report = cat("It holds ", counted(std::ssize(record.game.moves()), "move"), " of ",
                           record.game.name(), '.');
  return {std::move(record), std::move(report)};
}

bool is_saved_game(std::string_view bytes) {
  try {
    const Fields fields = take_apart(bytes);
    assemble(fields, Settings().game);
    return fields.has_version;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace ttt
