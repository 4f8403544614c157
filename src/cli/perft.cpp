#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

int run_perft(const Options& options) {
  if (options.arguments.size() != 1) throw InvalidInput("perft takes one depth, as in: perft 5");
  const auto depth = static_cast<int>(parse_number("DEPTH", options.arguments[0], 0, 1000));
  const std::uint64_t count = perft(Game(options.game_name()), depth, options.limits());
  if (!interrupted()) print(cat(count, '\n'));  // A bare number is JSON too.
  return exit_done;
}

}  // namespace

Command perft_command() {
  return {"perft",
          "Count the move sequences of one length",
          run_perft,
          {},
          {"DEPTH", "The length", true}};
}

}  // namespace ttt
