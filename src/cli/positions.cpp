#include "cli/positions.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"
#include "host/files.hpp"
#include "host/input.hpp"
#include "notation/board_fields.hpp"
#include "notation/move_text.hpp"
#include "notation/pasted_board.hpp"
#include "records/game_text.hpp"

namespace ttt {
namespace {

// X starts, unless the list gives its first move to O.
Game game_of_list(const std::string& name, std::string_view list) {
  const std::string ascii = with_ascii_lookalikes(list);
  const std::vector<WrittenMove> moves = written_moves(ascii);
  Game game(name, moves.empty() ? Mark::X : moves[0].mark.value_or(Mark::X));
  game.play_all(list);
  return game;
}

// As in: tictactoe review "$(cat game.sgf)"
bool is_whole_file(std::string_view text) {
  const std::string plain = with_plain_spaces(text);
  return is_sgf(plain) || is_psq(plain) || plain.find_first_of("\r\n") != std::string::npos;
}

// Says what was opened. The flags may fill in what a file leaves out, but not contradict it.
Record checked_game(const Options& options, const Opened& opened) {
  const Game& game = opened.record.game;
  const std::string name = Game(options.game_name()).name();
  if (options.has("--game") && game.name() != name) {
    throw InvalidInput(
        tr("The file holds a game of {game}, but --game says {other}.", game.name(), name));
  }
  if (const std::optional<std::string> board = options.text("--board")) {
    const auto cells = [](const std::string& text) { return text.substr(0, text.find(' ')); };
    if (cells(Game::from_board(game.name(), *board).board()) != cells(first_board(game))) {
      throw InvalidInput(tr("The file starts from another board than --board says."));
    }
  }
  tell(opened.report);
  return opened.record;
}

Record game_in_file(const Options& options, const std::string& path) {
  const std::string name = Game(options.game_name()).name();
  return checked_game(options, open_game(path, name, options.text("--board").value_or("")));
}

// Asked only of what is no list of moves, so a file that is called B2 changes nothing.
bool is_meant_as_path(const std::string& text) {
  std::error_code absent;
  const std::string ending = lower(std::filesystem::path(text).extension().string());
  return (std::filesystem::exists(text, absent) && !std::filesystem::is_directory(text, absent)) ||
         ending == ".txt" || ending == ".sgf" || ending == ".psq";
}

Record game_in_arguments(const Options& options) {
  const std::string text = join(options.arguments, " ");
  const std::optional<std::string> board = options.text("--board");
  const std::string name = options.game_name();
  if (is_whole_file(text)) return checked_game(options, open_bytes(text, name, board.value_or("")));
  try {
    if (!board) return {game_of_list(name, text)};
    Game game = Game::from_board(name, *board);
    game.play_all(text);
    return {game};
  } catch (const InvalidInput&) {
    if (!is_meant_as_path(text)) throw;
    return game_in_file(options, text);
  }
}

// Reads the lines of `analyze -`.
class PositionStream {
 public:
  explicit PositionStream(const Game& start) : name_(start.name()), shape_(shape_of(start)) {}

  // Nothing for a line that holds no position: a comment, a tag, or the header of a table.
  std::optional<Game> read(std::string_view line) {
    if (tag_size(trim(line)) > 0 && written_moves(line).empty()) return std::nullopt;
    if (is_sgf(line)) {
      throw InvalidInput("This is an SGF. Give it as an argument, or to review --file.");
    }
    line = line.substr(0, line.find('#'));
    if (line.find_first_not_of(" \t,;\"") == std::string_view::npos) return read_blank(line);
    const bool first = std::exchange(at_start_, false);
    try {
      if (is_meant_as_board(shape_, line)) return Game::from_board(name_, line);
      return game_of_list(name_, line);
    } catch (const Error&) {
      if (!first || !is_header_row(shape_, line)) throw;
      tell(cat("Passed over the header ", quote(line), '.'));
      return std::nullopt;
    }
  }

 private:
  // A spreadsheet saves a blank row as separators alone. With one field for each cell, that is
  // also how it saves the empty board.
  [[nodiscard]] std::optional<Game> read_blank(std::string_view line) const {
    const auto fields = std::ssize(split_fields(line));
    if (fields < 2) return std::nullopt;
    if (fields != shape_.cells()) {
      tell(cat("Passed over the blank row ", quote(line), '.'));
      return std::nullopt;
    }
    tell(cat("Took the blank row ", quote(line), " for the empty board."));
    return Game(name_);
  }

  std::string name_;
  Shape shape_;
  bool at_start_ = true;
};

}  // namespace

int for_each_position_read(const Options& options, const std::function<void(const Game&)>& visit) {
  if (options.text("--board") || options.arguments.size() > 1) {
    throw InvalidInput(
        "With - the positions come from standard input, so give no moves or --board.");
  }
  PositionStream positions{Game(options.game_name())};
  StandardInput input(std::cout);
  LineReader lines(input, LineReader::Origin::File);
  int code = exit_done;
  int refusals = 0;
  for (std::uint64_t number = 1; std::cout; ++number) {
    try {
      const std::optional<std::string> line = lines.next();
      if (!line) break;
      if (const std::optional<Game> game = positions.read(*line)) {
        visit(*game);
        refusals = 0;
      }
    } catch (const EndlessInput&) {
      throw;
    } catch (const Error& error) {
      print_line({{"error", error.what()}});
      if (code == exit_done) tell(cat("Line ", number, ": ", error.what()));
      code = exit_bad_input;
      if (++refusals == max_refusals_in_a_row) {
        throw EndlessInput("10,000 lines in a row were refused, so the rest is not read.");
      }
    }
  }
  input.require_no_error();
  return code;
}

Game position_of(const Options& options) { return game_in_arguments(options).game; }

Record game_to_review(const Options& options) {
  const std::optional<std::string> path = options.text("--file");
  if (path.has_value() != options.arguments.empty()) {
    throw InvalidInput(tr("review takes either moves or --file, as in: tictactoe review B2 A2 A1"));
  }
  return path ? game_in_file(options, *path) : game_in_arguments(options);
}

}  // namespace ttt
