#include "coach/words/reviews.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "coach/review.hpp"
#include "game/queries.hpp"

namespace ttt::words {
namespace {

// "move 4 (O plays A3)"
std::string moment(const Game& game, const GameReview& review, std::size_t index) {
  const JudgedMove& move = review.moves[index];
  return cat("move ", index + 1, " (", move.mark, " plays ", game.to_string(move.move), ')');
}

// For a lost game in which no move of the loser's is to blame.
std::string without_turning_point(const GameReview& review, Mark loser) {
  const bool had_a_chance =
      std::any_of(review.moves.begin(), review.moves.end(), [loser](const JudgedMove& move) {
        return move.mark == loser && move.best.value != Value::Loss;
      });
  if (had_a_chance) return cat("The coach cannot tell where ", loser, " lost the game.");
  return cat("The game was lost for ", loser, " from the start, and ", other(loser),
             " never let it go.");
}

}  // namespace

std::string hint(const Game& game, Move move, const std::string& reason) {
  return cat("Hint: ", game.to_string(move), ". ", reason);
}

std::string hint_when_lost(const Game& game, Move move, const std::string& reason,
                           std::optional<std::size_t> last_chance, bool lost_from_start) {
  const Mark side = game.to_move();
  std::string text = cat("Hint: this game is lost for ", side, " if ", other(side),
                         " plays well. The best try is ", game.to_string(move), ". ", reason);
  if (last_chance) {
    text += cat(' ', side, is_solved(game) ? " could" : " could probably",
                " still have saved it at move ", *last_chance + 1, '.');
  }
  return cat(text, lost_from_start ? " It was lost from the start." : "");
}

std::string heading(const Game& game, const JudgedMove& move, std::size_t index) {
  const std::string played = cat(index + 1, ". ", move.mark, ' ', game.to_string(move.move));
  if (move.verdict == Verdict::Unknown) return played + '.';
  if (move.best.value == Value::Loss) return played + ": already lost.";
  return cat(played, ": ", move.verdict, '.');
}

std::string summary(const Game& game, const GameReview& review) {
  if (review.moves.empty()) return "There are no moves to review.";
  if (review.decisive) {
    const bool is_sure = review.moves[*review.decisive].verdict == Verdict::Mistake;
    return cat(capitalised(moment(game, review, *review.decisive)), is_sure ? "" : " probably",
               " decided the game.");
  }
  if (review.moves.size() < game.moves().size()) return "The review was stopped before the end.";
  if (const std::optional<Outcome> outcome = game.outcome(); outcome && outcome != Outcome::Draw) {
    return without_turning_point(review, outcome == Outcome::XWins ? Mark::O : Mark::X);
  }
  if (!review.moments.empty()) {
    return cat(counted(std::ssize(review.moments), "move"), " mattered most.");
  }
  return is_solved(game) ? "Nobody made a mistake." : "The coach found no large mistake.";
}

std::string other_moments(const Game& game, const GameReview& review, std::size_t index) {
  std::vector<std::string> others;
  for (const std::size_t each : review.moments) {
    if (each != index) others.push_back(moment(game, review, each));
  }
  return others.empty() ? "" : cat("Also worth a look: ", in_words(others), '.');
}

std::string better_was(const Game& game, std::span<const Move> moves, const std::string& reason) {
  moves = moves.first(std::min<std::size_t>(moves.size(), 4));
  std::string names = cat("Better was ", in_words(move_names(game, moves), "or"), '.');
  if (reason.empty()) return names;
  return cat(names, ' ', moves.size() > 1 ? game.to_string(moves.front()) + ": " : "", reason);
}

std::string holds_out_longer(const Game& game, Move move) {
  return game.to_string(move) + " would have held out longer.";
}

std::string same_try(const Game& game, Move move) {
  return game.to_string(move) + " is the move you played. Try another.";
}

std::string good_try(const Game& game, Move move, const Evaluation& worth,
                     const std::string& reason) {
  const bool is_sure = worth.value != Value::Unknown;
  return cat("Yes, ", game.to_string(move), is_sure ? " is" : " looks", " better! ", reason);
}

std::string bad_try(const Game& game, Move move, const std::string& reason) {
  return cat("Not ", game.to_string(move), ". ", reason, " Try again.");
}

}  // namespace ttt::words
