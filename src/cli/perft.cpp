#include <limits>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

int run_perft(const Options& options) {
  if (options.arguments.size() != 1) throw InvalidInput("perft takes one depth, as in: perft 5");
  const auto depth = static_cast<int>(parse_number("DEPTH", options.arguments[0], 0, 1000));
  Limits limits = options.limits();
  limits.seconds = options.seconds.value_or(std::numeric_limits<double>::infinity());
  const std::optional<std::uint64_t> count = perft(Game(options.game_name()), depth, limits);
  if (!count) throw InvalidInput("The time ran out before all were counted. Give a longer --time.");
  print(cat(*count, '\n'));  // A bare number is JSON too.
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
