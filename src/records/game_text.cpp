// Our own format, as we write it and as people do.
#include "records/game_text.hpp"

#include <algorithm>
#include <array>

#include "base/contains.hpp"
#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "notation/move_text.hpp"

namespace ttt {
namespace {

constexpr auto setting_keys =
    std::to_array<std::string_view>({"game", "board", "first", "players", "mark", "level", "bot",
                                     "starts", "score", "streak", "name1", "name2", "resigned"});

int read_version(int line, std::string_view text) {
  if (text.starts_with(':')) text = trim(text.substr(1));
  const bool digits = !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
  const int number = read_number(text).value_or(newest_saved_version + 1);
  if (!digits || number == 0) refuse_line(line, tr("{text} is not a version number.", quote(text)));
  if (number > newest_saved_version) {
    refuse_line(line, tr("This file is of a newer version ({version}), and this program reads up "
                         "to version {newest}.",
                         text.substr(0, 20), newest_saved_version));
  }
  return number;
}

[[noreturn]] void refuse_second_game(int line) {
  refuse_line(line, tr("A second game starts here. Keep each game in a file of its own."));
}

void add_setting(GameText& game, const std::string& key, int line, std::string_view value) {
  const auto [earlier, fresh] = game.settings.try_emplace(key, NumberedLine{line, cat(value)});
  const bool follows_moves =
      !game.moves.empty() && game.moves.back().number > earlier->second.number;
  if (!fresh && follows_moves) refuse_second_game(line);
  if (!fresh && lower(earlier->second.text) != lower(value)) {
    refuse_line(
        line, tr("{text} has another value on line {number}.", quote(key), earlier->second.number));
  }
}

// "X: B2" is a move, but "X: Ada" names a player.
bool is_marked_move(std::string_view text) {
  const std::vector<WrittenMove> moves = written_moves(text);
  if (moves.empty() || !moves[0].mark) return false;
  const std::string_view start = moves[0].text.substr(0, 2);
  return std::any_of(start.begin(), start.end(), is_digit);
}

void read_saved_line(GameText& game, int line, std::string_view whole) {
  std::string_view text = trim(whole);
  const bool tagged = tag_size(text) > 0;
  while (tag_size(text) > 0) text = trim(text.substr(tag_size(text)));
  text = trim(text.substr(0, text.find('#')));
  if (!tagged && !text.empty() && !game.moves.empty() && !game.skipped.empty()) {
    const NumberedLine& tag = game.skipped.back();
    if (tag.number > game.moves.back().number && tag_size(tag.text) > 0) {
      refuse_second_game(tag.number);
    }
  }
  if (tagged && text.empty()) game.skipped.push_back({line, cat(trim(whole))});
  if (text.empty()) return;

  std::size_t colon = text.find(':');
  if (text.find('{') < colon && text.find('}') > colon) colon = std::string_view::npos;
  const std::string word = lower(text.substr(0, text.find_first_of(" \t:")));
  const std::string key = lower(trim(text.substr(0, colon)));
  const std::string_view value = colon < text.size() ? trim(text.substr(colon + 1)) : "";
  if (word == "tictactoe") {
    if (game.version > 0) refuse_second_game(line);
    game.version = read_version(line, trim(text.substr(word.size())));
  } else if (colon == std::string_view::npos || !is_letter(text[0]) || is_marked_move(text)) {
    game.moves.push_back({line, with_ascii_lookalikes(text)});
  } else if (key == "moves" || key == "undone") {
    (key == "moves" ? game.moves : game.undone).push_back({line, with_ascii_lookalikes(value)});
  } else if (contains(setting_keys, key)) {
    add_setting(game, key, line, value);
  } else {
    game.skipped.push_back({line, cat(text)});
  }
}

}  // namespace

GameText parse_saved_game(std::string_view text) {
  GameText game;
  for (int line = 1; !text.empty(); ++line) read_saved_line(game, line, cut_line(text));

  // Beside a plain list of moves, "X: 3" is somebody's note.
  const auto is_plain = [](const NumberedLine& line) {
    const std::vector<WrittenMove> moves = written_moves(line.text);
    return !moves.empty() && !moves[0].mark;
  };
  if (std::none_of(game.moves.begin(), game.moves.end(), is_plain)) return game;
  std::erase_if(game.moves, [&game](const NumberedLine& line) {
    const bool note = is_marked_move(line.text) && is_letter(line.text[0]);
    if (note) game.skipped.push_back(line);
    return note;
  });
  return game;
}

std::string escaped_name(std::string_view name) {
  std::string text;
  for (const char c : printable(name)) {
    if (c == '#' || c == '\\') {
      text += c == '#' ? "\\x23" : "\\x5c";
    } else {
      text += c;
    }
  }
  return text;
}

std::string unescaped_name(std::string_view text) {
  std::string name;
  while (!text.empty()) {
    const bool hash = text.starts_with("\\x23");
    name += hash ? '#' : text[0];
    text.remove_prefix(hash || text.starts_with("\\x5c") ? 4 : 1);
  }
  return name;
}

std::string_view cut_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

void refuse_line(int number, std::string_view cause) {
  throw InvalidInput(tr("Line {number}: {cause}", number, cause));
}

}  // namespace ttt
