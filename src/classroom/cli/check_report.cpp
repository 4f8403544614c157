#include "classroom/cli/check_report.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "classroom/csv.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"
#include "reports/arena_reports.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/drawing/reports.hpp"

namespace ttt {
namespace {

constexpr std::size_t mistakes_shown = 3;
constexpr std::string_view moves_only =
    "Only its computer's moves were judged. tictactoe grade marks its rules and its handling of "
    "input.";

bool has_failed(const CheckedBot& bot) { return bot.findings.result.grade == Grade::Failed; }

std::string verdict_with_seat(const CheckedBot& bot) {
  const Findings& findings = bot.findings;
  const bool in_one = findings.seats.size() == 1 && !has_failed(bot);
  return cat(findings.result.grade, in_one ? cat(" (playing ", findings.seats[0], " only)") : "");
}

std::string meaning_of(const CheckResult& result) {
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

std::string kind_sentence(const CheckedBot& bot) {
  switch (bot.kind.value_or(BotKind::Level)) {
    case BotKind::Console:
    case BotKind::Page:
      if (bot.findings.seats.empty()) return "";
      return cat("It is a ", bot.kind == BotKind::Page ? "page" : "console program",
                 bot.how_played.empty() ? "" : ", played with ", bot.how_played, ".\n", bot.caveats,
                 bot.caveats.empty() ? "" : "\n", moves_only, '\n');
    case BotKind::Cs50: return "It is a CS50 module, and its minimax(board) was called.\n";
    case BotKind::Protocol: return has_failed(bot) ? "" : "It is a bot on our protocol.\n";
    default: return "";
  }
}

std::string mistake_text(const Game& start, const Findings& findings, std::size_t index) {
  const std::vector<Mistake>& mistakes = findings.result.mistakes;
  const Mistake& mistake = mistakes[index];
  Game game = start;
  for (const Move move : mistake.moves) game.play(move);
  const std::string where =
      mistake.moves.empty() ? "at the start" : "after " + move_list(game, mistake.moves);
  const bool is_fluke = index + findings.flukes >= mistakes.size();
  return cat("\nMistake ", index + 1, ", ", where, is_fluke ? ", though not every time" : "", ":\n",
             plain_board(view_of(game)),
             paragraph(cat("As ", game.to_move(), " it played ", game.to_string(mistake.played),
                           ". ", mistake.reason,
                           "\nBetter: ", either_of(move_names(game, mistake.better)), '.')));
}

bool is_part_of(const Mistake& mistake, const std::vector<Move>& game) {
  return mistake.moves.size() < game.size() && game[mistake.moves.size()] == mistake.played &&
         std::equal(mistake.moves.begin(), mistake.moves.end(), game.begin());
}

std::string mistakes_text(const Game& game, const CheckedBot& bot) {
  const CheckResult& result = bot.findings.result;
  std::string text;
  for (std::size_t i = 0; i < result.mistakes.size(); ++i) {
    if (i < mistakes_shown || is_part_of(result.mistakes[i], result.losing_game)) {
      text += mistake_text(game, bot.findings, i);
    }
  }
  if (result.mistakes.size() > mistakes_shown) {
    text += cat("\nThere are ", result.mistakes.size(), " mistakes. --json lists them all, ",
                result.sampled ? "those that repeat" : "shortest", " first.\n");
  }
  if (result.losing_game.empty()) return text;
  text += cat("\nA game that beats it: ", move_list(game, result.losing_game), '\n');
  if (bot.keys.empty()) return text;
  return cat(text, "To beat it yourself", result.sampled ? ", when it answers as it did" : "",
             bot.kind == BotKind::Page ? ", click: " : ", type these lines: ", bot.keys, '\n');
}

// A bot that was written for one seat looks hopeless in the other.
std::string seat_advice(const Findings& findings) {
  const std::vector<Mistake>& mistakes = findings.result.mistakes;
  const auto as_starter = [](const Mistake& mistake) { return mistake.moves.size() % 2 == 0; };
  if (findings.seats.size() < 2 || mistakes.empty() ||
      !std::all_of(mistakes.begin(), mistakes.end(), as_starter)) {
    return "";
  }
  return "It errs only when it starts. If it is not meant to start, use --seat second.\n";
}

std::string odds_table(const Findings& findings) {
  std::string rows;
  for (const CheckSeat seat : findings.seats) {
    const std::optional<Odds> own = findings.odds_in(seat);
    if (!own) continue;
    rows +=
        cat(padded(seat == CheckSeat::First ? "Starting" : "Second", 12),
            padded(percent(own->win, 2), 10), padded(percent(own->draw, 2), 10),
            padded(percent(own->loss, 2), 10), percent(findings.odds_in(seat, true)->win, 2), '\n');
  }
  if (rows.empty()) return rows;
  return "\nAgainst random play:\n            Wins      Draws     Losses    Most wins without a "
         "mistake\n" +
         rows;
}

// What happened, and the line that says most of why: the likely cause, the place, or its own words.
std::string failure_in_brief(const std::string& diagnosis) {
  const std::vector<std::string_view> lines = split(diagnosis, "\n");
  if (lines.size() < 2) return diagnosis;
  const auto with = [&](std::string_view line) { return cat(lines.front(), ' ', trim(line)); };
  const auto is_typed = [](std::string_view line) { return line.starts_with("Typed: "); };
  const auto is_error = [](std::string_view line) {
    return line.starts_with(' ') && lower(line).find("error") != std::string::npos;
  };
  if (lines.back().starts_with("Likely cause")) return with(lines.back());
  if (const auto error = std::find_if(lines.begin(), lines.end(), is_error); error != lines.end()) {
    return with(lines[1].starts_with(' ') ? *error
                                          : *std::find_if(lines.rbegin(), lines.rend(), is_error));
  }
  if (lines[1].starts_with(' ')) return with(lines[1]);
  const auto typed = std::find_if(lines.begin(), lines.end(), is_typed);
  if (typed != lines.end()) return with(*typed);
  const bool has_own_words = lines[1].starts_with("Position") && lines.back().starts_with(' ');
  return has_own_words ? with(lines.back()) : std::string(lines.front());
}

std::string remark_on(const Game& game, const CheckedBot& bot) {
  const CheckResult& result = bot.findings.result;
  if (has_failed(bot)) return failure_in_brief(result.error);
  std::vector<std::string> parts;
  if (bot.has_one_seat) parts.push_back(only_plays(bot.findings.seats[0]));
  if (!bot.keys.empty()) {
    parts.push_back(
        cat("Beaten by ", bot.kind == BotKind::Page ? "clicking " : "typing ", bot.keys, '.'));
  } else if (!result.losing_game.empty()) {
    parts.push_back(cat("Beaten by ", move_list(game, result.losing_game), '.'));
  }
  if (result.sampled) parts.emplace_back("A sample: its answers vary.");
  if (!bot.caveats.empty()) parts.push_back(bot.caveats);
  if (bot.kind == BotKind::Console || bot.kind == BotKind::Page) parts.emplace_back(moves_only);
  return join(parts, " ");
}

}  // namespace

std::string check_report(const Game& game, const CheckedBot& bot) {
  const Findings& findings = bot.findings;
  const CheckResult& result = findings.result;
  std::string text = cat(printable(bot.name), ": ", verdict_with_seat(bot), '\n');
  if (has_failed(bot)) {
    text += cat(result.error, '\n', kind_sentence(bot));
    if (result.positions == 0) return text;
    return cat(text, "Before that, ", findings.correct, " of ",
               counted(result.positions, "position"), result.positions == 1 ? " was" : " were",
               " answered correctly.\n", mistakes_text(game, bot));
  }
  text += cat(meaning_of(result), '\n', kind_sentence(bot));
  if (bot.has_one_seat) {
    text += only_plays(findings.seats[0]) + " So it was checked in that seat alone.\n";
  }
  const bool in_both = findings.seats.size() == 2;
  text += cat("Asked ", counted(result.positions, "position"), " of ", game.name(), ", ",
              in_both ? "starting and second" : cat("playing ", findings.seats[0]),
              ". Correct: ", findings.correct, ".\n");
  if (result.sampled) {
    text += "Its answers vary, so this is a sample, not a proof. --repeat 20 takes a larger one.\n";
  }
  return text + seat_advice(findings) + mistakes_text(game, bot) + odds_table(findings);
}

std::string check_table_head(int width) {
  return padded("Bot", width) +
         "Verdict      Mistakes  Beats random (starting / second)  Correct     Kind\n";
}

std::string check_table_row(const Game& game, const CheckedBot& bot, int width) {
  const Findings& findings = bot.findings;
  const CheckResult& result = findings.result;
  const auto wins = [&](CheckSeat seat) {
    const std::optional<Odds> odds = findings.odds_in(seat);
    return odds ? percent(odds->win) : "-";
  };
  const std::string odds = cat(wins(CheckSeat::First), " / ", wins(CheckSeat::Second));
  const bool has_answered = result.positions > 0;
  return cat(
      trim(cat(padded(printable(bot.name), width), padded(cat(result.grade), 13),
               padded(has_answered ? cat(result.mistakes.size()) : "-", 10),
               padded(odds == "- / -" ? "-" : odds, 34),
               padded(has_answered ? cat(findings.correct, '/', result.positions, ' ') : "-", 12),
               padded(bot.kind ? cat(*bot.kind) : "-", 11), remark_on(game, bot))),
      '\n');
}

std::string check_csv_head() {
  return cat(csv_start, csv_row({"bot", "verdict", "kind", "seats", "positions", "correct",
                                 "mistakes", "sampled", "remark", "checked"}));
}

std::string check_csv_row(const Game& game, const CheckedBot& bot) {
  const Findings& findings = bot.findings;
  const CheckResult& result = findings.result;
  return csv_row({bot.name, cat(result.grade), bot.kind ? cat(*bot.kind) : "",
                  join(findings.seat_names(), " "), cat(result.positions), cat(findings.correct),
                  cat(result.mistakes.size()), result.sampled ? "true" : "false",
                  remark_on(game, bot), bot.is_checked ? "true" : "false"});
}

Json check_json(const Game& game, const CheckedBot& bot) {
  Json json = check_object<Json>(game, bot.name, bot.findings);
  json["kind"] = name_or_null(bot.kind);
  json["checked"] = bot.is_checked;
  return json;
}

}  // namespace ttt
