#include "base/message.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "game/catalogue.hpp"
#include "terminal/drawing/canvas.hpp"
#include "terminal/drawing/reports.hpp"

namespace ttt {
namespace {

void print_json(const std::vector<GameInfo>& games) {
  Json list = Json::array();
  for (const GameInfo& info : games) {
    list.push_back({{"name", info.name}, {"title", info.title}, {"rules", info.rules}});
  }
  print_line({{"games", list}});
}

int run_games(const Options& options) {
  const std::vector<GameInfo> games =
      options.text("--game") ? std::vector{describe_game(*options.text("--game"))} : catalogue();
  if (options.has("--json")) {
    print_json(games);
    return exit_done;
  }
  for (const GameInfo& info : games) {
    print(cat(info.name, " (", info.title, ")\n", paragraph(info.rules, 2), '\n'));
  }
  print(paragraph(
      tr("Play one with --game NAME. Any board R,C,K works too: R rows and C columns, 3 to "
         "20 each, where K or more in a row win.")));
  if (options.text("--game")) return exit_done;
  print('\n' + paragraph(tr("Make your own by adding options, as in 4,4,3,torus,misere:")));
  for (const auto& [name, rule] : describe_options()) {
    print(cat("  ", padded(name, 10), rule, '\n'));
  }
  return exit_done;
}

}  // namespace

Command games_command() {
  return {"games", "List the games and their rules", run_games, {}, {}, true};
}

}  // namespace ttt
