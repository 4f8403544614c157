// The boundary of the JavaScript package, in place of the page's requests.cpp. It keeps no game, so
// that there is nothing to free: each request brings its own. web/package/core.ts is the other
// side.
#include "base/clock.hpp"
#include "env/actions.hpp"
#include "reports/coach_reports.hpp"
#include "wasm/json.hpp"
#include "wasm/languages.hpp"
#include "wasm/requests.hpp"

namespace ttt {
namespace {

Json game_json(const Game& game) {
  std::vector<std::optional<std::string>> cells;
  cells.reserve(shape_of(game).cells());
  for (int cell = 0; cell < shape_of(game).cells(); ++cell) {
    cells.push_back(name_or_null(game.at(cell)));
  }
  Json json;
  json["name"] = game.name();
  json["board"] = game.board();
  json["cells"] = cells;
  json["to_move"] = mover_or_null(game);
  json["outcome"] = name_or_null(game.outcome());
  json["moves"] = move_names(game, game.moves());
  json["legal_moves"] = legal_move_names(game);
  json["legal_actions"] = legal_actions(game);
  return json;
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

}  // namespace

// After the request's name come the game's, the board that it began from, and its moves.
std::string respond_to(std::span<const std::string> words) {
  const std::string& op = words[0];
  Game game = words[2].empty() ? Game(words[1]) : Game::from_board(words[1], words[2]);
  for (const std::string_view move : split(words[3])) game.play(game.parse(move));

  if (op == "observe") {
    std::vector<std::int8_t> bytes(shape_of(game).cells() * plane_count(game));
    observe(game, bytes.data());
    return {bytes.begin(), bytes.end()};
  }
  if (op == "play-name") {
    game.play(game.parse(words[4]));
  } else if (op == "play-action") {
    game.play(move_of(game, std::stoll(words[4])));
  } else if (op != "look") {
    return json_text(think(op, game, words.subspan(4)));
  }
  return json_text(game_json(game));
}

}  // namespace ttt
