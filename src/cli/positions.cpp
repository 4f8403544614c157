#include "cli/positions.hpp"

#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "host/files.hpp"
#include "host/input.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

// A board if its first word has no digit before any colon; else a list of moves.
Game read_position(const Game& start, std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(cat(blanks, ':')));
  if (std::none_of(word.begin(), word.end(), is_digit)) return Game::from_board(start.name(), line);
  Game game = start;
  game.play_all(line);
  return game;
}

}  // namespace

int for_each_position_read(const Options& options, const std::function<void(const Game&)>& visit) {
  if (options.text("--board") || options.arguments.size() > 1) {
    throw InvalidInput(
        "With - the positions come from standard input, so give no moves or --board.");
  }
  const Game start(options.game_name());
  StandardInput input;
  LineReader lines(input);
  int code = exit_done;
  while (std::cout) {
    try {
      if (lines.may_wait()) std::cout.flush();
      const std::optional<std::string> line = lines.next();
      if (!line) break;
      if (trim(*line).empty()) continue;
      visit(read_position(start, trim(*line)));
    } catch (const EndlessInput&) {
      throw;
    } catch (const Error& error) {
      print_line({{"error", error.what()}});
      if (code == exit_done) std::cerr << "tictactoe: " << localised(error.what()) << '\n';
      code = exit_bad_input;
    }
  }
  return code;
}

Game position_of(const Options& options) {
  const std::optional<std::string> board = options.text("--board");
  Game game = board ? Game::from_board(options.game_name(), *board) : Game(options.game_name());
  game.play_all(join(options.arguments, " "));
  return game;
}

Game game_to_review(const Options& options) {
  if (options.text("--file").has_value() != options.arguments.empty()) {
    throw InvalidInput("review takes either moves or --file, as in: tictactoe review B2 A2 A1");
  }
  Game named = position_of(options);
  if (!options.text("--file")) return named;
  Game game = open_game(*options.text("--file"), named.name()).game;
  if (options.text("--game") && game.name() != named.name()) {
    throw InvalidInput(
        cat("The file holds a game of ", game.name(), ", but --game says ", named.name(), '.'));
  }
  return game;
}

}  // namespace ttt
