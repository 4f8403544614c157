#include "coach/words/reviews.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "coach/words/phrasings.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// For a lost game in which no move of the loser's is to blame.
Sentence without_turning_point(const GameReview& review, Mark loser) {
  const bool had_a_chance =
      std::any_of(review.moves.begin(), review.moves.end(), [loser](const JudgedMove& move) {
        return move.mark == loser && move.best.value != Value::Loss;
      });
  return {.phrasing = had_a_chance ? &says::cannot_tell : &says::lost_from_start, .side = loser};
}

std::string summary_of_moves(const Game& game, const GameReview& review, Reader reader) {
  if (review.moves.empty()) return tr("There are no moves to review.");
  if (review.decisive) {
    const JudgedMove& move = review.moves[*review.decisive];
    const Phrasing& phrasing =
        move.verdict == Verdict::Mistake ? says::decided : says::probably_decided;
    return Sentence{
        &phrasing, shape_of(game), move.mark, move.move, {}, 0, move_number(*review.decisive)}
        .text(reader);
  }
  if (review.moves.size() < game.moves().size()) {
    return tr("The review was stopped before the end.");
  }
  if (const std::optional<Outcome> outcome = game.outcome(); outcome && outcome != Outcome::Draw) {
    return without_turning_point(review, outcome == Outcome::XWins ? Mark::O : Mark::X)
        .text(reader);
  }
  if (!review.moments.empty()) {
    return trn("{count} move mattered most.", "{count} moves mattered most.",
               review.moments.size());
  }
  return is_solved(game) ? tr("Nobody made a mistake.") : tr("The coach found no large mistake.");
}

}  // namespace

std::string heading_of(const Game& game, const JudgedMove& move, std::size_t index) {
  // TRANSLATORS: Verdicts on a move. "slow" wins, but later than it could.
  constexpr std::array verdicts = {msgid("good"), msgid("slow"), msgid("mistake"),
                                   msgid("doubtful")};
  std::string played = cat(move_number(index), ". ", move.mark, ' ', game.to_string(move.move));
  if (move.verdict == Verdict::Unknown) return played;
  return tr("{move}: {verdict}.", played,
            move.best.value == Value::Loss
                ? tr("already lost")
                : translate(verdicts[static_cast<std::size_t>(move.verdict)]));
}

std::string summary_of(const Game& game, const GameReview& review, Reader reader) {
  if (!review.resigned) return summary_of_moves(game, review, reader);
  const bool is_reader = reader == review.resigned;
  return sentences({is_reader ? tr("You resigned.") : tr("{name} resigned.", *review.resigned),
                    review.resigned_too_soon ? tr("With best play, the game was not lost.") : "",
                    summary_of_moves(game, review, reader)});
}

std::string advice_of(const Game& game, const JudgedMove& move) {
  if (move.better.empty()) return move.advice.text();
  const std::span<const Move> few =
      std::span(move.better).first(std::min<std::size_t>(move.better.size(), 4));
  // The reason for a move that only lets a win go has told that win already.
  const bool is_told =
      has_theme(move.reason.themes, Theme::MissesWin) && move.evaluation.value != Value::Loss;
  return sentences({tr("Better was {moves}.", either_of(move_names(game, few))),
                    is_told ? "" : move.advice.text()});
}

}  // namespace ttt
