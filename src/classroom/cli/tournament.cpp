#include "arena/tournament.hpp"

#include <iostream>

#include "arena/statistics.hpp"
#include "base/text.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/cli/contest.hpp"
#include "classroom/csv.hpp"
#include "cli/json.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

Json standings_json(const Contest& contest, const Tournament& result) {
  Json standings = Json::array();
  for (const Entrant& entrant : result.standings) {
    const auto [tally, forfeits] = entrant.total();
    standings.push_back({{"bot", contest.name(entrant.player)},
                         {"games", tally.games()},
                         {"wins", tally.wins},
                         {"draws", tally.draws},
                         {"losses", tally.losses},
                         {"forfeits", forfeits},
                         {"score", entrant.elo ? Json(score_of(tally)) : Json()},
                         {"elo", entrant.elo ? Json(*entrant.elo) : Json()}});
  }
  return {{"standings", standings}};
}

std::string standings_csv(const Contest& contest, const Tournament& result) {
  std::string text = cat(
      csv_start, csv_row({"bot", "games", "wins", "draws", "losses", "forfeits", "score", "elo"}));
  for (const Entrant& entrant : result.standings) {
    const auto [tally, forfeits] = entrant.total();
    text += csv_row({contest.name(entrant.player), cat(tally.games()), cat(tally.wins),
                     cat(tally.draws), cat(tally.losses), cat(forfeits),
                     entrant.elo ? fixed(score_of(tally), 4) : "",
                     entrant.elo ? fixed(*entrant.elo, 2) : ""});
  }
  return text;
}

using TextRows = std::vector<std::vector<std::string>>;

// The second column is the names, which stand to the left. The rest are numbers.
std::string in_columns(const TextRows& rows) {
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], text_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap = padded("", widths[i] - text_width(row[i]));
      text += cat(i == 0 ? "" : "  ", i == 1 ? row[i] + gap : gap + row[i]);
    }
    text += '\n';
  }
  return text;
}

std::string describe_tournament(const Contest& contest, const Tournament& result) {
  TextRows ranks = {{"", "Bot", "Games", "Wins", "Draws", "Losses", "Forfeits", "Score", "Elo"}};
  TextRows cross = {{"", "Bot"}};
  for (const Entrant& entrant : result.standings) {
    const std::string place = cat(ranks.size());
    const std::string name = printable(contest.name(entrant.player));
    const auto [tally, forfeits] = entrant.total();
    ranks.push_back({place, name, cat(tally.games()), cat(tally.wins), cat(tally.draws),
                     cat(tally.losses), cat(forfeits), entrant.elo ? percent(score_of(tally)) : "-",
                     entrant.elo ? signed_elo(*entrant.elo) : "-"});
    cross.front().push_back(place);
    cross.push_back({place, name});
    for (const Entrant& opponent : result.standings) {
      const Tally& against = entrant.against[opponent.player].tally;
      cross.back().push_back(against.games() > 0 ? fixed(100 * score_of(against), 0) : "-");
    }
  }
  std::string text =
      cat("All against all in ", contest.game().name(), "\n\n", in_columns(ranks),
          "\nEach one's score against each other one, in percent:\n\n", in_columns(cross));
  if (const int repeating = result.repeating_matches; repeating > 0) {
    text += cat("\nGames repeat: ", counted(repeating, "pair"),
                " played the same games over and over.\n",
                contest.settings().openings.empty() ? "To try more positions, add --openings 100.\n"
                                                    : "More openings would tell more.\n");
  }
  return text;
}

}  // namespace

int run_tournament(const Options& options) {
  if (options.has("--csv") && options.has("--json")) {
    throw InvalidInput("Choose --csv or --json, not both.");
  }
  const std::vector<Bot> bots =
      read_bots(options.arguments, Game(options.game_name()), bot_options(options));
  if (bots.size() < 2) {
    throw InvalidInput(
        "A tournament takes two players or more, as in: tictactoe tournament submissions/ hard");
  }
  Contest contest(options, bots);
  const Tournament result = [&] {
    ProgressLine progress;
    return play_tournament(
        static_cast<int>(bots.size()), contest.settings().games,
        [&](int a, int b) { return contest.play(a, b, progress); }, options.limits());
  }();
  if (options.has("--json")) {
    print_line(standings_json(contest, result));
  } else if (options.has("--csv")) {
    std::cout << standings_csv(contest, result);
  } else {
    print(describe_tournament(contest, result));
  }
  for (const Entrant& entrant : result.standings) {
    contest.report_faults(entrant.player, quote(contest.name(entrant.player), 200),
                          entrant.total().forfeits, entrant.trouble);
    if (entrant.status == Entrant::Status::LeftOut) {
      std::cerr << localised(cat("\nLeft out: ", entrant.trouble, '\n'));
    }
  }
  return exit_done;
}

}  // namespace ttt
