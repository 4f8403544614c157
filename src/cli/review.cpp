#include "coach/review.hpp"

#include "base/message.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/positions.hpp"
#include "coach/words/reviews.hpp"
#include "game/queries.hpp"
#include "reports/coach_reports.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/drawing/reports.hpp"

namespace ttt {
namespace {

// Only the moments that mattered, each with the board on which the move was made.
void print_review(const Game& game, const GameReview& review) {
  print(cat(plain_board(view_of(game)), '\n', paragraph(summary_of(game, review))));
  if (!review.moments.empty()) {
    print(tr("(! marks a key cell, : a threatened line)") + '\n');
  }
  for (const std::size_t index : review.moments) {
    const JudgedMove& move = review.moves[index];
    print(cat('\n', heading_of(game, move, index), '\n',
              plain_board(view_of(game_after(game, index + 1)),
                          {.annotations = move.reason.explanation.annotations}),
              paragraph(move.reason.text()), paragraph(advice_of(game, move))));
  }
}

GameReview review_with_progress(const Record& record, const Limits& limits) {
  ProgressLine progress;
  const auto show_progress = [&](std::size_t done) {
    if (progress.due()) {
      progress.show(
          tr("The coach is thinking ({done} of {all})...", done, positions_to_rate(record.game)));
    }
  };
  return review_game(record.game, limits, show_progress, record.resigned);
}

int run_review(const Options& options) {
  const Record record = game_to_review(options);
  const Game& game = record.game;
  const GameReview review = review_with_progress(record, options.limits());
  if (options.has("--json")) {
    print_line(review_object<Json>(game, review));
  } else {
    print_review(game, review);
  }
  return exit_done;
}

}  // namespace

Command review_command() {
  return {"review",
          "Find the moves that mattered in a game",
          run_review,
          {{"--file", "FILE", "A saved game"}, board_flag},
          {"MOVE", "The game's moves, or a saved game"},
          true};
}

}  // namespace ttt
