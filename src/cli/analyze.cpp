#include <algorithm>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/positions.hpp"
#include "coach/advice.hpp"
#include "game/queries.hpp"
#include "reports/coach_reports.hpp"
#include "terminal/drawing/reports.hpp"
#include "terminal/drawing/values.hpp"

namespace ttt {
namespace {

void print_json(const Game& game, const PositionAnalysis& analysis) {
  print_line(analysis_object<Json>(game, analysis));
}

void print_analysis(const Game& game, const PositionAnalysis& analysis) {
  const View view = view_of(game);
  const Values& shown = analysis.shown;
  print(plain_board(view, {.labels = value_labels(game, shown.moves)}));
  if (!view.note.empty()) print(view.note + '\n');
  if (!analysis.evaluation) {
    const Outcome outcome = game.outcome().value_or(Outcome::Draw);
    return print(cat('\n',
                     outcome == Outcome::Draw ? tr("The game is over: a draw.")
                                              : tr("The game is over: {side} has won.", outcome),
                     '\n'));
  }
  print(cat('\n',
            sentences({tr("{side} to move.", game.to_move()),
                       text_of(worth_in_words(game, *analysis.evaluation))}),
            '\n', paragraph(cat('(', badge_legend(shown), ')')), '\n'));
  for (const ExplainedMove& move : std::span(analysis.moves).first(shown.moves.size())) {
    std::string lead = padded(game.to_string(move.move), 7) + padded(badge(move.evaluation), 5);
    for (const std::string& line : wrap(move.reason.text(), 67)) {
      print(cat(padded(lead, 12), line, '\n'));
      lead.clear();
    }
  }
  if (!shown.rest.empty()) print('\n' + paragraph(text_of(shown.rest)));
}

int run_analyze(const Options& options) {
  if (contains(options.arguments, "-")) {
    return for_each_position_read(options, [&](const Game& game) {
      print_json(game, explain_position(game, options.limits()));
    });
  }
  const Game game = position_of(options);
  const PositionAnalysis analysis = explain_position(game, options.limits());
  if (options.has("--json")) {
    print_json(game, analysis);
  } else {
    print_analysis(game, analysis);
  }
  return exit_done;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Show what each move is worth, and why",
          run_analyze,
          {board_flag},
          {"MOVE", "The moves so far; or - for one position a line from standard input"},
          true};
}

}  // namespace ttt
