#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "bots/bot.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"
#include "host/signals.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/drawing/reports.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {
namespace {

Json odds_json(const std::optional<SeatOdds>& seats) {
  const auto one = [](const Odds& odds) {
    return Json{{"win", odds.win}, {"draw", odds.draw}, {"loss", odds.loss}};
  };
  return seats ? Json{{"as_first", one(seats->as_first)}, {"as_second", one(seats->as_second)}}
               : Json();
}

void print_json(const Game& game, const std::string& bot, const CheckResult& result) {
  Json mistakes = Json::array();
  for (const Mistake& mistake : result.mistakes) {
    mistakes.push_back({{"moves", move_names(game, mistake.moves)},
                        {"played", game.to_string(mistake.played)},
                        {"better", move_names(game, mistake.better)},
                        {"reason", mistake.reason}});
  }
  const bool beatable = result.grade == Grade::Beatable;
  print_line({{"bot", bot},
              {"verdict", to_string(result.grade)},
              {"positions", result.positions},
              {"varies", result.varies},
              {"sampled", result.sampled},
              {"error", text_or_null(result.error)},
              {"against_random", odds_json(result.against_random)},
              {"best_against_random", odds_json(result.best_against_random)},
              {"mistakes", mistakes},
              {"losing_game", beatable ? Json(move_names(game, result.losing_game)) : Json()}});
}

constexpr std::size_t mistakes_shown = 3;

std::string meaning(const CheckResult& result) {
  switch (result.grade) {
    case Grade::Flawless:
      return result.sampled ? "It gave nothing away in the answers seen."
                            : "It never loses a game that it could hold, and never lets a win go.";
    case Grade::MissesWins:
      return cat("It lets a win go, but ",
                 result.sampled ? "was not seen to throw" : "never throws", " a game away.");
    default: return "It can lose a game that it could have held.";
  }
}

std::string listed(const Game& game, std::span<const Move> moves) {
  return join(move_names(game, moves), " ");
}

void print_mistake(const Game& start, const Mistake& mistake, std::size_t number) {
  Game game = start;
  for (const Move move : mistake.moves) game.play(move);
  const std::string where =
      mistake.moves.empty() ? "at the start" : "after " + listed(game, mistake.moves);
  print(cat("\nMistake ", number, ", ", where, ":\n", plain_board(view_of(game)),
            paragraph(cat("As ", game.to_move(), " it played ", game.to_string(mistake.played),
                          ". ", mistake.reason,
                          "\nBetter: ", in_words(move_names(game, mistake.better), "or"), '.'))));
}

bool is_part_of(const Mistake& mistake, const std::vector<Move>& game) {
  return mistake.moves.size() < game.size() && game[mistake.moves.size()] == mistake.played &&
         std::equal(mistake.moves.begin(), mistake.moves.end(), game.begin());
}

// What happened, and the diagnosis's last word: the likely cause, or the bot's own error.
std::string in_brief(const std::string& diagnosis) {
  const std::vector<std::string_view> lines = split(diagnosis, "\n");
  if (lines.size() < 2 || lines.back().starts_with("Received")) {
    return diagnosis.substr(0, diagnosis.find('\n'));
  }
  return cat(lines.front(), ' ', trim(lines.back()));
}

void print_odds(const SeatOdds& odds, const SeatOdds& best) {
  const auto row = [](std::string_view seat, const Odds& own, const Odds& limit) {
    print(cat(padded(seat, 12), padded(percent(own.win, 2), 10), padded(percent(own.draw, 2), 10),
              padded(percent(own.loss, 2), 10), percent(limit.win, 2), '\n'));
  };
  print(
      "\nAgainst random play:\n            Wins      Draws     Losses    Most wins without a "
      "mistake\n");
  row("Starting", odds.as_first, best.as_first);
  row("Second", odds.as_second, best.as_second);
}

void print_report(const Game& game, const std::string& bot, const CheckResult& result) {
  print(cat(printable(bot), ": ", result.grade, '\n'));
  if (result.grade == Grade::Failed) return print(result.error + '\n');
  print(cat(meaning(result), "\nAsked ", counted(result.positions, "position"), " of ", game.name(),
            ", starting and second.\n"));
  if (result.sampled) {
    print("Its answers vary, so this is a sample, not a proof. --repeat 20 takes a larger one.\n");
  }
  for (std::size_t i = 0; i < result.mistakes.size(); ++i) {
    const Mistake& mistake = result.mistakes[i];
    if (i < mistakes_shown || is_part_of(mistake, result.losing_game)) {
      print_mistake(game, mistake, i + 1);
    }
  }
  if (result.mistakes.size() > mistakes_shown) {
    print(cat("\nThere are ", result.mistakes.size(),
              " mistakes. --json lists them all, shortest first.\n"));
  }
  if (!result.losing_game.empty()) {
    print(cat("\nA game that beats it: ", listed(game, result.losing_game), '\n'));
  }
  if (result.against_random && result.best_against_random) {
    print_odds(*result.against_random, *result.best_against_random);
  }
}

void print_row(const Game& game, const std::string& bot, int width, const CheckResult& result) {
  const bool failed = result.grade == Grade::Failed;
  const auto& odds = result.against_random;
  std::string remark = failed ? in_brief(result.error) : "";
  if (!result.losing_game.empty()) remark = "Beaten by " + listed(game, result.losing_game) + ". ";
  if (result.sampled && !failed) remark += "A sample: its answers vary.";
  const std::string wins =
      odds ? cat(percent(odds->as_first.win), " / ", percent(odds->as_second.win)) : "-";
  print(cat(
      trim(cat(padded(printable(bot), width), padded(cat(result.grade), 13),
               padded(failed ? "-" : cat(result.mistakes.size()), 10), padded(wins, 17), remark)),
      '\n'));
}

int run_check(const Options& options) {
  const Game game(options.game_name());
  if (!is_solved(game)) {
    throw InvalidInput(
        cat(game.name(), " has too many positions to check them all. Try: tictactoe match --game ",
            game.name(), " BOT hard"));
  }
  std::vector<std::unique_ptr<Player>> players;
  int width = 5;
  for (const std::string& bot : options.arguments) {
    players.push_back(make_player(bot, game));
    width = std::max(width, text_width(printable(bot)) + 2);
  }
  const bool table = players.size() > 1 && !options.has("--json");
  if (table) {
    print(padded("Bot", width) + "Verdict      Mistakes  Beats random (starting / second)\n");
  }

  int code = exit_done;
  for (std::size_t i = 0; i < players.size(); ++i) {
    const std::string& bot = options.arguments[i];
    const CheckResult result =
        check(game, *players[i],
              {options.number("--repeat", 1, 1, 100'000), options.seed, options.limits()});
    players[i].reset();
    if (interrupted()) break;
    if (result.grade != Grade::Flawless) code = exit_flawed;
    if (options.has("--json")) {
      print_json(game, bot, result);
    } else if (table) {
      print_row(game, bot, width, result);
    } else {
      print_report(game, bot, result);
    }
    std::cout.flush();
  }
  return code;
}

}  // namespace

Command check_command() {
  return {"check",
          "Find out whether a bot can be beaten",
          run_check,
          {{"--repeat", "N", "Ask each position N times (default: 1)"}},
          {"BOT", "A level, COMMAND or codingame:COMMAND", true}};
}

}  // namespace ttt
