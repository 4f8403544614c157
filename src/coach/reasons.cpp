#include "coach/reasons.hpp"

#include <cmath>

#include "base/text.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// People count their own moves, this one included.
int own_moves(int plies) { return (plies + 1) / 2; }

int percent(double estimate) { return static_cast<int>(std::lround(estimate * 100)); }

// "at C1", or "with A1-B2".
std::string by_moves(const Game& game, std::span<const Move> moves) {
  return cat(moves.front().is_slide() ? "with " : "at ", in_words(move_names(game, moves)));
}

std::string by_move(const Game& game, Move move) { return by_moves(game, {&move, 1}); }

std::string threat_deed(const Game& game, std::span<const Move> threats) {
  if (threats.size() == 1) return cat("threatens to win ", by_moves(game, threats));
  constexpr std::array<std::string_view, 3> counts = {"two", "three", "many"};
  return cat("makes ", counts[std::min<std::size_t>(threats.size(), 4) - 2], " threats at once, ",
             by_moves(game, threats));
}

// How the opponent punishes a losing move, if one simple fact tells it.
std::string punishment(const Game& game, const Rating& rating) {
  const std::optional<int> plies = rating.evaluation.plies;
  if (rating.evaluation.value != Value::Loss || rating.line.empty() || !plies) return {};
  const Mark opponent = other(game.to_move());
  const Move reply = rating.line.front();
  Game after = game;
  after.play(rating.move);
  const std::vector<Move> threats = after.state().facts(reply).threats;
  after.play(reply);
  if (plies == 2 && after.outcome()) return cat("lets ", opponent, " win ", by_move(game, reply));
  if (plies != 4 || threats.empty()) return {};
  const std::string danger = ", threatening " + in_words(move_names(game, threats));
  if (threats.size() > 1) return cat("lets ", opponent, " fork ", by_move(game, reply), danger);
  return cat("lets ", opponent, " play ", game.to_string(reply), danger, " with no escape");
}

std::string line_sentence(const Game& game, const Rating& rating) {
  const Evaluation& worth = rating.evaluation;
  std::string opening = "The best line";
  if (worth.value == Value::Unknown) {
    opening = "A likely line";
  } else if (worth.value != Value::Draw && !worth.plies) {
    opening = "One line";
  }
  return cat(opening, " starts ", game.to_string(rating.move), ", ",
             join(move_names(game, rating.line), ", "), '.');
}

// What the move passes up, if it is a win.
std::string regret(const Game& game, const Evaluation& worth, const Rating& best) {
  if (best.evaluation.value != Value::Win) return {};
  if (best.evaluation.plies == 1 && worth.plies != 1) {
    return cat("Misses the win ", by_move(game, best.move), '.');
  }
  return worth.value == Value::Draw || worth.value == Value::Loss ? "Lets a sure win go." : "";
}

// What the move does, and how it is punished.
std::string account(const Game& game, const Rating& rating, const Facts& facts) {
  std::vector<std::string> deeds = facts.deeds;
  if (!facts.threats.empty()) deeds.push_back(threat_deed(game, facts.threats));
  if (facts.threats.size() == 1) {
    const bool decides = rating.evaluation.value == Value::Win && rating.evaluation.plies == 3;
    deeds.back() += decides ? ", and there is no escape" : ", which forces a reply";
  }
  const std::string penalty = punishment(game, rating);
  if (deeds.empty() && penalty.empty()) return {};
  return capitalised(
      cat(in_words(deeds), deeds.empty() || penalty.empty() ? "" : ", but ", penalty, '.'));
}

}  // namespace

std::string explain(const Game& game, const Rating& rating, const Rating& best) {
  const Evaluation& worth = rating.evaluation;
  Facts facts = game.state().facts(rating.move);
  // A threat is empty talk if the opponent wins first, or if the mover could have won already.
  const bool could_win = best.evaluation.value == Value::Win && best.evaluation.plies == 1;
  if (!facts.threats.empty() && (could_win || game.state().loses_in_one(rating.move))) {
    facts.threats.clear();
  }

  const std::string told = account(game, rating, facts);
  // Values ignore the history, so where a repetition could cut in, they need a warning.
  const bool may_repeat = facts.repetition_near && worth.plies > 2;
  const bool near_end = worth.plies && worth.plies <= (worth.value == Value::Win ? 3 : 4);
  const bool is_plain =
      facts.nobody_can_win || (!told.empty() && (near_end || worth.value == Value::Draw));
  const bool shows_line = !is_plain && !facts.repetition_near && !rating.line.empty();
  std::vector<std::string> sentences = {
      regret(game, worth, best),
      told,
      facts.nobody_can_win ? "Nobody can win any more." : "",
      claim(worth, game.to_move()),
      may_repeat ? "But a position has come up twice, so a third time may draw the game first."
                 : "",
      shows_line ? line_sentence(game, rating) : ""};
  std::erase(sentences, "");
  return join(sentences, " ");
}

std::string claim(const Evaluation& worth, Mark side) {
  if (worth.value == Value::Draw) return "It is a draw with best play (proven).";
  if (worth.value == Value::Unknown) {
    return cat(side, "'s chances are about ", percent(worth.estimate), "% (estimated).");
  }
  const std::string_view verb = worth.value == Value::Win ? " wins " : " loses ";
  if (!worth.plies) return cat(side, verb, "with best play (proven).");
  if (worth.plies == 1) return cat(side, verb, "at once (proven).");
  return cat(side, verb, "in ", counted(own_moves(*worth.plies), "move"), " (proven).");
}

std::string badge_legend(const Analysis& analysis) {
  const bool guesses =
      std::any_of(analysis.moves.begin(), analysis.moves.end(),
                  [](const MoveAnalysis& move) { return move.evaluation.value == Value::Unknown; });
  return cat("+2 wins in 2 moves, = draws, -2 loses in 2",
             guesses ? ", 62 is an estimate in percent" : "");
}

std::string badge(const Evaluation& worth) {
  if (worth.value == Value::Draw) return "=";
  if (worth.value == Value::Unknown) return cat(percent(worth.estimate));
  return cat(worth.value == Value::Win ? '+' : '-',
             worth.plies ? cat(own_moves(*worth.plies)) : "");
}

}  // namespace ttt
