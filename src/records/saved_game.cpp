#include "records/saved_game.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "game/queries.hpp"
#include "notation/board_fields.hpp"
#include "notation/pasted_board.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"

namespace ttt {
namespace {

void check_size(std::string_view bytes) {
  if (bytes.size() > max_saved_bytes) throw InvalidInput(tr("A saved game is 1 MiB at most."));
}

std::string normalised(std::string_view text) {
  check_size(text);
  return with_plain_spaces(text);
}

GameText parse_game_file(std::string_view text) {
  if (is_sgf(text)) return parse_sgf(text);
  if (text.find("\n(;") != std::string_view::npos) {
    throw InvalidInput(tr("There is text before this SGF. It must start with (;"));
  }
  return is_psq(text) ? parse_psq(text) : parse_saved_game(text);
}

// Moves after a mistyped key would be lost without a word, and erased by the next save.
void refuse_stray_moves(const GameText& text, Game game) {
  if (!text.moves.empty()) return;
  for (const auto& [number, line] : text.skipped) {
    const std::size_t colon = line.find(':');
    if (colon == std::string::npos || !is_letter(line[0])) continue;
    const std::string_view value = std::string_view(line).substr(colon + 1);
    try {
      game.play_all(value);
    } catch (const Error&) {
      continue;
    }
    // A single number is more likely a note, as in "round: 3".
    if (game.moves().size() > 1 || lower(line).starts_with("move") ||
        (!game.moves().empty() && std::any_of(value.begin(), value.end(), is_letter))) {
      refuse_line(number, tr("{text} is no key of a saved game, but moves follow it. Write "
                             "\"moves:\" before them, and one game in a file.",
                             quote(line.substr(0, colon))));
    }
    game.restart();
  }
}

std::string skipped_report(std::vector<NumberedLine> lines) {
  constexpr std::size_t most_listed = 8;
  if (lines.empty()) return {};
  std::vector<std::string> named;
  while (!lines.empty() && named.size() < most_listed) {
    const auto first = std::min_element(lines.begin(), lines.end(),
                                        [](auto& a, auto& b) { return a.number < b.number; });
    named.push_back(cat(first->number, " (", quote(first->text, 24), ')'));
    lines.erase(first);
  }
  if (!lines.empty()) named.push_back(tr("{number} more", lines.size()));
  return named.size() == 1 ? tr("Passed over line {line}.", named[0])
                           : tr("Passed over lines {list}.", in_words(named));
}

Opened open_game_text(GameText text, std::string_view default_game, std::string_view board) {
  if (!text.other_rules.empty()) text.remarks.push_back(other_rules_remark(text));
  SavedGame record = read_record(text, default_game, board);
  const Game& game = record.game;
  refuse_stray_moves(text, game);
  const std::string skipped = skipped_report(text.skipped);
  if (text.version == 0 && text.settings.empty() && game.moves().empty() && record.undone.empty()) {
    throw InvalidInput(sentences({tr("There is no game in it."), skipped}));
  }
  std::string report =
      sentences({trn("It holds {count} move of {game}.", "It holds {count} moves of {game}.",
                     game.moves().size(), game.name()),
                 start_board(game).empty()
                     ? ""
                     : tr("It starts from a set position with {side} to move.", game.first()),
                 sentences(text.remarks), skipped});
  return {std::move(record), std::move(report)};
}

// Whether the text is a board and nothing else, or a faulty attempt at one.
bool is_board_alone(Shape shape, const std::string& text) {
  // The reader of pictures passes over sentences, and would take our keys for such.
  for (const std::string_view key : {"tictactoe", "game:", "moves:", "board: "}) {
    if (lower(text).find(key) != std::string::npos) return false;
  }
  const std::vector<std::string_view> words = split(text, " \t\r\n,;|/[]\"'");
  if (words.empty() || is_sgf(text) || is_psq(text)) return false;
  const auto is_row = [](std::string_view line) {
    return line.size() > 2 && line.find_first_not_of("XO. |") == std::string_view::npos &&
           line.find_first_of("XO") != std::string_view::npos;
  };
  const std::vector<std::string_view> lines = split(text, "\r\n");
  if (std::any_of(lines.begin(), lines.end(), is_row)) return true;
  if (may_be_cell(words[0]) && is_meant_as_board(shape, text)) return true;
  try {
    const std::string board = to_board_notation(shape, text);
    const std::string cells = board.substr(0, board.find_first_of(": "));
    // Numbers alone are faulty moves, though they may look like the boxes of an empty board.
    return std::ssize(cells) >= shape.cells() &&
           cells.find_first_not_of("xXoO._-/") == std::string::npos &&
           text.find_first_not_of("0123456789 \t\r\n,") != std::string::npos;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void check_move_count(std::size_t moves) {
  if (moves > 10'000) throw InvalidInput(tr("A game holds 10,000 moves at most."));
}

Settings settings_of(const SavedGame& saved) {
  const Seat& opponent = saved.opponent;
  return {saved.game.name(), saved.you,  opponent,
          saved.starts,      saved.mark, opponent.is_computer() ? "" : opponent.name};
}

std::string write_record(const Record& record) {
  const Game& game = record.game;
  const Seat& opponent = record.opponent;
  check_move_count(game.moves().size() + record.undone.size());
  // An older reader would pass over the board or the resignation, and so show another game.
  const std::string board = start_board(game);
  const int version = board.empty() ? 1 : 2;
  std::string text = cat("tictactoe ", record.resigned ? 3 : version, '\n');
  const auto add = [&text](std::string_view key, const std::string& value) {
    text += cat(key, value.empty() ? ":" : ": ", value, '\n');
  };
  add("game", game.name());
  if (!board.empty()) add("board", board);
  add("first", to_string(game.first()));
  add("moves", move_list(game, game.moves()));
  if (!record.undone.empty()) add("undone", move_list(game, record.undone));
  if (record.resigned) add("resigned", to_string(*record.resigned));
  add("players", players_text(opponent));
  if (!record.you.name.empty()) add("name1", escaped_name(record.you.name));
  if (!opponent.is_computer() && !opponent.name.empty()) add("name2", escaped_name(opponent.name));
  add("mark", to_string(record.mark));
  if (opponent.kind == Seat::Kind::Level) add("level", to_string(opponent.level));
  if (opponent.kind == Seat::Kind::Bot) add("bot", printable(opponent.name));
  return text;
}

std::string write_saved_game(const SavedGame& saved) {
  const Score& score = saved.score;
  return cat(write_record(saved), "starts: ", saved.starts, "\nscore: ", score.wins, ' ',
             score.losses, ' ', score.ties, '\n',
             score.losses_in_a_row > 0 ? cat("streak: ", score.losses_in_a_row, '\n') : "");
}

std::string charset_of(std::string_view bytes) {
  check_size(bytes);
  const std::string_view utf16 = utf16_charset(bytes);
  return std::string(utf16.empty() ? sgf_charset(bytes) : utf16);
}

SavedGame read_saved_game(std::string_view text, std::string_view default_game) {
  GameText game = parse_game_file(normalised(text));
  return read_record(game, default_game);
}

Opened open_text(std::string_view text, std::string_view default_game,
                 std::string_view default_board, std::optional<Mark> mover) {
  const std::string plain = normalised(text);
  try {
    return open_game_text(parse_game_file(plain), default_game, default_board);
  } catch (const Error&) {
    if (!is_board_alone(shape_of(Game(default_game)), plain)) throw;
    GameText position;
    position.settings["board"] = {0, board_with_mover(default_game, plain, mover)};
    return open_game_text(std::move(position), default_game, {});
  }
}

std::string board_with_mover(std::string_view game, std::string_view board,
                             std::optional<Mark> mover) {
  try {
    const std::string notation = to_board_notation(shape_of(Game(game)), board);
    if (!mover || notation.find(' ') != std::string::npos) return std::string(board);
    return Game::from_board(game, cat(notation, ' ', *mover)).board();
  } catch (const InvalidInput&) {
    return std::string(board);
  }
}

bool is_saved_game(std::string_view text) {
  try {
    GameText game = parse_game_file(normalised(text));
    read_record(game, Settings().game);
    return game.version > 0 && game.skipped.empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace ttt
