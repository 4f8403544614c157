#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/positions.hpp"
#include "coach/coach.hpp"
#include "game/queries.hpp"
#include "terminal/drawing/picture.hpp"
#include "terminal/drawing/reports.hpp"

namespace ttt {
namespace {

void print_json(const Game& game, const Review& review) {
  Json moves = Json::array();
  for (const MoveReview& move : review.moves) {
    moves.push_back({{"move", game.to_string(move.move)},
                     {"mark", to_string(move.mark)},
                     {"verdict", to_string(move.verdict)},
                     {"better", move_names(game, move.better)},
                     {"reason", move.reason},
                     {"advice", text_or_null(move.advice)}});
  }
  print_line({{"outcome", name_or_null(game.outcome())},
              {"decisive", review.decisive ? Json(*review.decisive) : Json()},
              {"moves", moves}});
}

Review review_with_progress(const Game& game, const Limits& limits) {
  ProgressLine progress;
  return review_each(game, limits, [&](std::size_t done) {
    if (progress.due()) {
      progress.show_bar(static_cast<long long>(done), std::ssize(game.moves()), "move");
    }
  });
}

int run_review(const Options& options) {
  const Game game = game_to_review(options);
  const Review review = review_with_progress(game, options.limits());
  if (options.has("--json")) {
    print_json(game, review);
  } else {
    print(cat(plain_board(view_of(game)), '\n', review_text(game, review)));
  }
  return exit_done;
}

}  // namespace

Command review_command() {
  return {"review",
          "Judge each move of a game",
          run_review,
          {{"--file", "FILE", "A saved game"}, board_flag},
          {"MOVE", "The game's moves"}};
}

}  // namespace ttt
