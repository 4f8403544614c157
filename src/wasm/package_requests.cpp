// The requests of the JavaScript package, beside the page's. web/package/core.ts is the other side.
#include "base/clock.hpp"
#include "env/actions.hpp"
#include "reports/coach_reports.hpp"
#include "wasm/exchange.hpp"
#include "wasm/json.hpp"
#include "wasm/languages.hpp"
#include "wasm/package_slots.hpp"

namespace ttt {
namespace {

Game start_of(const std::string& name, const std::string& board) {
  return board.empty() ? Game(name) : Game::from_board(name, board);
}

Json kind_json(const Game& game) {
  return {{"name", game.name()},
          {"rows", game.rows()},
          {"columns", game.columns()},
          {"is_small", is_solved(game)}};
}

// These are about the game in a slot. The two that read a move throw the rule that it breaks.
Json about_slot(const std::string& op, Game& game, std::span<const std::string> words) {
  if (op == "start") {
    game = start_of(words[0], words[1]);
    return words[1].empty() ? "" : game.board();
  }
  if (op == "write-move") return game.to_string(move_with(std::stoi(words[0])));
  const Move move = op == "read-move" ? game.parse(words[0]) : move_of(game, std::stoll(words[0]));
  require_legal(game, move);
  return code_of(move);
}

// The words are seconds, nodes, a level, a seed, a language's plural rule and its messages.
Json think(const std::string& op, const Game& game, std::span<const std::string> words) {
  const Limits limits{std::stod(words[0]), nullptr, parse_number("nodes", words[1])};
  if (op == "best-move") {
    Context context{Random(parse_number("seed", words[3])), limits};
    return game.to_string(make_computer(parse_level(words[2]))->choose(game, context));
  }
  if (op == "solve") {
    const double start = now();
    const Solution solution = solve(game, limits);
    return solution_object<Json>(game, solution, now() - start);
  }
  const Language language = read_language(words[4], words[5]);
  const LanguageScope scope(language);
  return op == "analyze" ? analysis_object<Json>(game, explain_position(game, limits))
                         : review_object<Json>(game, review_game(game, limits));
}

Json package_answer(const std::string& op, std::span<const std::string> words) {
  if (op == "games") return game_names();
  if (op == "kind") return kind_json(Game(words[0]));
  if (op == "slot") return about_slot(words[1], game_in(std::stoul(words[0])), words.subspan(2));
  // A worker has no slots, so it is given the name, the first board and the moves' codes.
  Game game = start_of(words[0], words[1]);
  for (const std::string_view code : split(words[2])) game.play(move_with(*read_number(code)));
  return think(op, game, words.subspan(3));
}

}  // namespace

extern "C" [[gnu::used]] Ending respond_to_package() {
  return exchange([](std::span<const std::string> words) {
    return json_text(package_answer(words[0], words.subspan(1)));
  });
}

}  // namespace ttt
