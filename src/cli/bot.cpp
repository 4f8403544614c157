#include <iostream>

#include "base/text.hpp"
#include "bots/protocols/protocol.hpp"
#include "cli/commands.hpp"
#include "host/input.hpp"

namespace ttt {
namespace {

int run_bot(const Options& options) {
  if (options.has("--json"))
    throw InvalidInput("A bot answers with bare moves, so --json does not apply.");
  const std::string name = Game(options.game_name()).name();
  const std::unique_ptr<Player> computer =
      make_computer(parse_level(options.text("--level").value_or("master")));
  Context context{Random(options.seed), options.limits()};
  // The referee's clock runs while the answer is on its way, too.
  context.limits.seconds *= 0.9;
  StandardInput input;
  LineReader lines(input);
  while (const std::optional<std::string> line = lines.next()) {
    if (trim(*line).empty()) continue;
    const Game game = read_question(name, *line);
    if (!(std::cout << game.to_string(computer->choose(game, context)) << '\n' << std::flush)) {
      break;
    }
  }
  return exit_done;
}

}  // namespace

Command bot_command() {
  return {"bot",
          "Be a bot: answer questions from standard input",
          run_bot,
          {{"--level", "NAME", "The level to play at (default: master)"}}};
}

}  // namespace ttt
