#include "coach/practice/exercise.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "coach/annotations.hpp"
#include "coach/practice/endings.hpp"
#include "coach/reasons.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// Far more than any exercise takes. It only ends the search in a position from a strange link.
constexpr std::uint64_t nodes_for_judging = 20'000'000;

// A longer punishment would only be tiresome to watch.
constexpr std::size_t longest_punishment = 5;

std::vector<Rating> endings_of(const Game& game, int plies, const Limits& limits) {
  auto ratings = find_endings(game, plies, nodes_for_judging, limits);
  if (!ratings) throw InvalidInput("This position is too hard to be judged.");
  return std::move(*ratings);
}

Game followed_by(Game game, Move move) {
  game.play(move);
  return game;
}

// A move of habit that loses, if there is one.
std::optional<Rating> blunder_of_habit(const Game& game, const Limits& limits) {
  if (game.outcome()) return std::nullopt;
  const std::vector<Rating> ratings = endings_of(game, 0, limits);
  for (const Move move : game.state().habitual_moves()) {
    const Rating& rating = rating_of(move, ratings);
    if (rating.evaluation.value == Value::Loss) return rating;
  }
  return std::nullopt;
}

// The move that holds out longest. Of equal ones, a block looks most like trying.
Move best_defence(const Game& game, int plies, const Limits& limits) {
  const std::vector<Rating> ratings = endings_of(game, plies, limits);
  for (const Move move : game.state().sensible_moves()) {
    if (!is_better(ratings.front().evaluation, rating_of(move, ratings).evaluation)) return move;
  }
  return ratings.front().move;
}

bool reaches_goal(const Exercise& exercise, const Rating& rating, const Limits& limits) {
  const bool is_safe = rating.evaluation.value != Value::Loss;
  switch (exercise.goal) {
    case Goal::Win: return wins_within(rating, exercise.plies);
    case Goal::Save: return is_safe;
    case Goal::Trap:
      return is_safe && blunder_of_habit(followed_by(exercise.game, rating.move), limits);
    default:
      return !exercise.theme ||
             has_theme(immediate_themes(exercise.game, rating.move), *exercise.theme);
  }
}

// Praise for a move on the way to a win. The whole reason would give the rest away.
Explanation encouragement(const Exercise& exercise, Move move) {
  const Game& game = exercise.game;
  if (exercise.plies == 2) {
    return {cat("Yes! Now every move loses for ", other(game.to_move()), '.')};
  }
  const Facts facts = game.state().facts(move);
  std::vector<std::string> wins;
  for (const WinningMove& threat : facts.threats()) wins.push_back(game.to_string(threat.move));
  if (wins.size() < 2) return {"Yes! Keep going.", annotations_of(facts)};
  return {cat("Yes, a fork! You can win with ", in_words(wins, "or"), '.'), annotations_of(facts)};
}

// The opponent's answer to a right move, where the learner has still to win.
void play_on(const Exercise& exercise, Move move, const Limits& limits, Feedback& feedback) {
  const Game after = followed_by(exercise.game, move);
  if (after.outcome()) return;
  if (exercise.goal == Goal::Trap) {
    const Rating blunder = *blunder_of_habit(after, limits);
    feedback.replies = {blunder.move};
    feedback.plies_left = *blunder.evaluation.plies - 1;
    feedback.explanation = {cat("A trap! ", after.to_move(), " likes ",
                                after.to_string(blunder.move), ", but that is a mistake.")};
  } else if (exercise.goal == Goal::Win) {
    feedback.replies = {best_defence(after, exercise.plies - 1, limits)};
    feedback.plies_left = exercise.plies - 2;
    feedback.explanation = encouragement(exercise, move);
  }
}

// What is wrong with a move that is not bad in itself.
std::string why_goal_is_missed(const Exercise& exercise, Move move, const Limits& limits) {
  if (exercise.goal == Goal::Theme) return "That is not the move we are looking for.";
  const Value value =
      rating_of(move, endings_of(exercise.game, exercise.plies, limits)).evaluation.value;
  if (value == Value::Loss || exercise.goal == Goal::Save) return {};
  if (exercise.goal == Goal::Trap) return "That is safe, but it sets no trap.";
  if (exercise.plies == 1) return "Not yet. You can win right now, with one move.";
  if (value == Value::Win) return "Good, but there is a faster way to win.";
  if (value == Value::Draw) return {};
  return cat("That does not win in ", counted(moves_in(exercise.plies), "move"), '.');
}

}  // namespace

std::vector<Move> solutions_of(const Exercise& exercise, const Limits& limits) {
  std::vector<Move> moves;
  for (const Rating& rating : endings_of(exercise.game, exercise.plies, limits)) {
    if (reaches_goal(exercise, rating, limits)) moves.push_back(rating.move);
  }
  return moves;
}

std::string task_text(const Exercise& exercise) {
  if (!exercise.prompt.empty()) return exercise.prompt;
  if (exercise.goal != Goal::Win) return "Find a move that saves you.";
  return exercise.plies == 1 ? "Find the move that wins."
                             : cat("Win in ", counted(moves_in(exercise.plies), "move"), '.');
}

Feedback judge_move(const Exercise& exercise, std::optional<Move> move, bool keeps_secret,
                    const Limits& limits) {
  const std::vector<Move> solutions = solutions_of(exercise, limits);
  if (solutions.empty()) throw InvalidInput("This position has no solution.");
  Feedback feedback{.solution = solutions.front()};
  if (!move) return feedback;
  feedback.right = std::count(solutions.begin(), solutions.end(), *move) > 0;
  if (feedback.right) play_on(exercise, *move, limits, feedback);
  if (!feedback.right) feedback.explanation.text = why_goal_is_missed(exercise, *move, limits);
  if (!feedback.explanation.text.empty()) return feedback;

  // The move is judged by now. Explaining it may take a fifth of a move's time.
  Budget budget({limits.seconds / 5, limits.cancel});
  const Game& game = exercise.game;
  const std::vector<Rating> ratings = feedback.right && exercise.goal != Goal::Win
                                          ? game.state().make_engine()->rate_all_moves(game, budget)
                                          : endings_of(game, exercise.plies, limits);
  Budget for_the_line({limits.seconds / 5, limits.cancel});
  Reason reason = explain(game, *move, ratings, {&for_the_line, keeps_secret, true});
  feedback.explanation = std::move(reason.explanation);
  feedback.explanation.text.insert(
      0, feedback.right ? "Yes! " : cat("Not ", game.to_string(*move), ". "));
  if (feedback.right && exercise.goal == Goal::Save && is_solved(game)) {
    feedback.explanation.text = cat(trim(feedback.explanation.text), " Now you are safe.");
  }
  if (!feedback.right) feedback.replies = std::move(reason.line);
  feedback.replies.resize(std::min(feedback.replies.size(), longest_punishment));
  return feedback;
}

}  // namespace ttt
