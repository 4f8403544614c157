#include "arena/tournament.hpp"

#include <iostream>

#include "arena/statistics.hpp"
#include "base/text.hpp"
#include "classroom/check/batch_check.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/cli/contest.hpp"
#include "classroom/cli/tournament_json.hpp"
#include "classroom/csv.hpp"
#include "classroom/tournament/page.hpp"
#include "game/queries.hpp"
#include "host/files.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

// What `check` says of each bot, in their order. There are none in a game that is too large.
std::vector<std::string> verdicts_of(const std::vector<Bot>& bots, const Game& game,
                                     const Options& options) {
  std::vector<std::string> verdicts;
  if (!is_solved(game)) return verdicts;
  BatchCheck batch;
  batch.game = game;
  batch.options = {1, options.seed, options.limits()};
  batch.options.limits.seconds = options.seconds.value_or(generous_seconds);
  batch.threads = threads_for_programs(options);
  ProgressLine progress;
  batch.on_progress = [&](double, std::int64_t) {
    if (progress.due()) progress.show_bar(std::ssize(verdicts), std::ssize(bots), "verdict");
  };
  batch.on_checked = [&](const CheckedBot& bot) {
    const CheckResult& found = bot.findings.result;
    verdicts.push_back(bot.is_checked ? cat(found.grade, found.sampled ? " (a sample)" : "")
                                      : "not checked");
  };
  check_bots(bots, batch);
  if (options.limits().cancelled()) verdicts.clear();  // Some may be missing.
  return verdicts;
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
  const std::optional<std::string> page = options.text("--html");
  const std::string element = page ? element_script() : "";
  if (page) require_page_path(*page);
  Contest contest(options, bots);
  TellingGames told;
  const Tournament result = [&] {
    ProgressLine progress;
    const auto play = [&](int a, int b) {
      if (!page) return contest.play(a, b, progress);
      return contest.play(a, b, progress, [&](const MatchGame& game) { told.add(a, b, game); });
    };
    return play_tournament(static_cast<int>(bots.size()), contest.settings().games, play,
                           options.limits());
  }();
  if (options.has("--json")) {
    print_line(tournament_json(contest, result));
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
  const auto has_played = [](const Entrant& entrant) { return entrant.elo.has_value(); };
  if (std::none_of(result.standings.begin(), result.standings.end(), has_played) &&
      !options.limits().cancelled()) {
    throw InvalidInput("No game was played, since fewer than two of the bots could be asked.");
  }
  if (page) {
    const std::vector<std::string> verdicts = verdicts_of(bots, contest.game(), options);
    write_file(*page, tournament_page(page_json(contest, result, told, verdicts), element));
  }
  return exit_done;
}

}  // namespace ttt
