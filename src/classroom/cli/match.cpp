#include <cmath>

#include "arena/statistics.hpp"
#include "base/text.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/cli/contest.hpp"
#include "cli/json.hpp"
#include "reports/arena_reports.hpp"

namespace ttt {
namespace {

std::string tally_row(std::string_view name, const Tally& tally) {
  return cat(padded(name, 12), padded(cat(tally.wins), 11), padded(cat(tally.draws), 11),
             tally.losses, '\n');
}

std::string describe_elo(const MatchResult& result) {
  const auto [low, high] = result.interval();
  const std::string from = low > 0 ? signed_elo(elo_of(low)) : "";
  const std::string to = high < 1 ? signed_elo(elo_of(high)) : "";
  std::string range = cat(from, " to ", to);
  if (from.empty()) range = to.empty() ? "anything" : cat(to, " or less");
  if (!from.empty() && to.empty()) range = cat(from, " or more");
  return cat("Elo, A less B: ", result.elo() ? signed_elo(*result.elo()) : "no finite figure",
             " (95% interval: ", range, ").\n");
}

std::string describe_test(const MatchResult& result, std::array<double, 2> elos) {
  const auto lead = [](double elo) { return fixed(elo, elo == std::round(elo) ? 0 : 1); };
  std::string verdict = "undecided";
  if (result.sprt == Hypothesis::H0) verdict = cat("H0. A's lead is below ", lead(elos[1]), " Elo");
  if (result.sprt == Hypothesis::H1) verdict = cat("H1. A's lead is above ", lead(elos[0]), " Elo");
  return cat("SPRT: ", verdict, " (log-likelihood ratio ",
             fixed(log_likelihood_ratio(result, elos), 2), "; +-", fixed(sprt_bound, 2),
             " decides).\n");
}

// Even players that use randomness repeat some games, so a few repeats are not reported.
std::string describe_repeats(const MatchResult& result) {
  const std::int64_t games = result.total().games();
  if (result.distinct >= most_distinct || 2 * result.distinct > games || games <= 2) return "";
  return cat("\nGames repeat: there ", result.distinct == 1 ? "was" : "were", " only ",
             counted(result.distinct, "different game"), " among the ", games, ".\n",
             only_repeats(result)
                 ? "Neither player showed any chance, so the intervals count each game once.\n"
                 : "",
             result.openings > 0 ? "More openings would tell more.\n"
                                 : "To try more positions, add --openings 100.\n");
}

std::string describe_match(const Contest& contest, const MatchResult& result) {
  const auto [low, high] = result.interval();
  const std::int64_t games = result.total().games();
  const std::int64_t openings = std::min(result.openings, (games + 1) / 2);
  const auto& elos = contest.settings().sprt;
  return cat("A: ", printable(contest.name(0)), "\nB: ", printable(contest.name(1)), '\n',
             counted(games, "game"), " of ", contest.game().name(),
             openings > 0 ? cat(", from both sides of ", counted(openings, "opening")) : "",
             "\n\n            A wins     Draws      A loses\n",
             tally_row("A starts", result.as_first), tally_row("B starts", result.as_second),
             tally_row("Total", result.total()), "\nA scores ", percent(result.score()),
             " (95% interval: ", percent(low), " to ", percent(high), ").\n", describe_elo(result),
             elos ? describe_test(result, *elos) : "", describe_repeats(result));
}

}  // namespace

int run_match(const Options& options) {
  if (options.arguments.size() != 2) {
    throw InvalidInput("match takes two players, as in: tictactoe match \"python3 bot.py\" hard");
  }
  const auto bot = [&](int side) {
    return Bot(options.arguments[side], Game(options.game_name()), bot_options(options));
  };
  Contest contest(options, {bot(0), bot(1)});
  const MatchResult result = [&] {
    ProgressLine progress;
    return contest.play(0, 1, progress);
  }();
  if (options.has("--json")) {
    print_line(match_object<Json>(result));
  } else {
    print(describe_match(contest, result));
  }
  contest.report_faults(0, "A", result.forfeits_a, result.first_forfeit_a);
  contest.report_faults(1, "B", result.forfeits_b, result.first_forfeit_b);
  return exit_done;
}

}  // namespace ttt
