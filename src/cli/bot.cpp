#include <iostream>

#include "base/text.hpp"
#include "bots/responder.hpp"
#include "cli/commands.hpp"
#include "host/input.hpp"

namespace ttt {
namespace {

constexpr double codingame_seconds = 0.1;  // What its referee allows for a move.

std::unique_ptr<Responder> responder_for(const Options& options, Player& player) {
  const Game game(options.game_name());
  Context context{Random(options.seed), options.limits()};
  const std::optional<std::string> protocol = options.text("--protocol");
  if (!protocol) return make_line_responder(game, player, context);
  if (lower(*protocol) == "codingame") {
    context.limits.seconds = options.seconds.value_or(codingame_seconds);
    return make_codingame_responder(game, player, context);
  }
  if (lower(*protocol) == "gomocup") {
    if (options.has("--game")) require_playable(Protocol::Gomocup, game);
    return make_brain(player, context, TICTACTOE_VERSION);
  }
  throw InvalidInput(cat("--protocol takes gomocup or codingame, not ", quote(*protocol),
                         ". Without it, the bot speaks our own."));
}

int run_bot(const Options& options) {
  if (options.has("--json")) {
    throw InvalidInput("A bot answers with bare moves, so --json does not apply.");
  }
  const std::unique_ptr<Player> computer =
      make_computer(parse_level(options.text("--level").value_or("master")));
  const std::unique_ptr<Responder> responder = responder_for(options, *computer);
  StandardInput input;
  LineReader lines(input);
  while (const std::optional<std::string> line = lines.next()) {
    const std::optional<std::string> answer = responder->hear(*line);
    if (!answer || (!answer->empty() && !(std::cout << *answer << '\n' << std::flush))) break;
  }
  return exit_done;
}

}  // namespace

Command bot_command() {
  return {"bot",
          "Be a bot: answer questions from standard input",
          run_bot,
          {{"--level", "NAME", "The level to play at (default: master)"},
           {"--protocol", "NAME", "gomocup or codingame, in place of our own"}}};
}

}  // namespace ttt
