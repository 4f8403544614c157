#include "coach/practice/exercise.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "coach/practice/endings.hpp"
#include "coach/reasons.hpp"
#include "coach/words/phrasings.hpp"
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
  if (!ratings) throw InvalidInput(tr("This position is too hard to be judged."));
  return std::move(*ratings);
}

std::vector<Rating> ratings_in(const Exercise& exercise, const Limits& limits) {
  std::vector<Rating> ratings = endings_of(exercise.game, exercise.plies, limits);
  for (Rating& rating : ratings) {
    if (contains(exercise.refuted, rating.move)) {
      rating = {rating.move, proven(Value::Loss)};
    }
  }
  sort_best_first(ratings);
  return ratings;
}

Game followed_by(Game game, Move move) {
  game.play(move);
  return game;
}

// A wrong move may do worse than miss the goal, beyond the horizon of the exercise.
void look_for_loss(const Game& game, Move move, std::vector<Rating>& ratings,
                   const Limits& limits) {
  constexpr int plies = 3;
  constexpr std::uint64_t nodes = 500'000;
  const Game after = followed_by(game, move);
  if (after.outcome() || rating_of(move, ratings).evaluation.value != Value::Unknown) return;
  const auto replies = find_endings(after, plies, nodes, limits);
  if (!replies || replies->front().evaluation.value != Value::Win) return;
  std::erase_if(ratings, [move](const Rating& rating) { return rating.move == move; });
  ratings.push_back({move, proven(Value::Loss)});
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

// The plan would give the rest away, and a search this shallow cannot call a move the best.
void tell_only_the_move(const Exercise& exercise, Explanation& praise) {
  const NarratedMove step = praise.narration.front();
  if (praise.sentence.is(says::sets_up_fork) || exercise.goal == Goal::Theme ||
      (exercise.goal == Goal::Save && !is_solved(exercise.game))) {
    praise = {step.sentence, step.annotations};
  }
  // That the move is safe matters more than a small gain.
  const Sentence& said = praise.sentence;
  const bool is_slight = said.is(says::plays) || said.is(says::pairs_in_board) ||
                         said.is(says::makes_two) || said.is(says::blocks_two);
  if (is_slight && exercise.goal == Goal::Save) {
    praise.sentence.phrasing = &says::holds;
    praise.annotations = {};
  }
  praise.narration.clear();
}

// The opponent's answer to a right move, where the learner has still to win.
void play_on(const Exercise& exercise, Move move, const Limits& limits, Feedback& feedback) {
  const Game after = followed_by(exercise.game, move);
  if (after.outcome()) return;
  if (exercise.goal == Goal::Trap) {
    const Rating blunder = *blunder_of_habit(after, limits);
    feedback.replies = {blunder.move};
    feedback.plies_left = *blunder.evaluation.plies - 1;
    feedback.explanation = {
        {&says::sets_trap, shape_of(after), after.to_move(), move, blunder.move},
        {{}, {blunder.move.to()}}};
  } else if (exercise.goal == Goal::Win) {
    feedback.replies = {best_defence(after, exercise.plies - 1, limits)};
    feedback.plies_left = exercise.plies - 2;
  }
}

// A right move, with its reason.
Explanation answer_to(const Exercise& exercise, Move move, const Limits& limits) {
  Explanation answer = judge_move(exercise, move, false, limits).explanation;
  answer.annotations.better = move;
  return answer;
}

// What is wrong with a move that is not bad in itself, if that is the case.
const Phrasing* why_goal_is_missed(const Exercise& exercise, const Rating& rating) {
  const Value value = rating.evaluation.value;
  if (exercise.goal == Goal::Theme) return &says::is_not_sought;
  if (value == Value::Loss || exercise.goal == Goal::Save) return nullptr;
  if (exercise.goal == Goal::Trap) return &says::sets_no_trap;
  if (exercise.plies == 1 || value == Value::Draw) return nullptr;
  return value == Value::Win ? &says::is_slower : &says::is_not_in_time;
}

}  // namespace

std::vector<Move> solutions_of(const Exercise& exercise, const Limits& limits) {
  std::vector<Move> moves;
  for (const Rating& rating : ratings_in(exercise, limits)) {
    if (reaches_goal(exercise, rating, limits)) moves.push_back(rating.move);
  }
  return moves;
}

std::string task_text(const Exercise& exercise) {
  switch (exercise.goal) {
    case Goal::Save: return tr("Find a safe move.");
    case Goal::Trap: return tr("Set a trap.");
    case Goal::Theme: return tr("Make your move.");
    default:
      if (exercise.plies == 1) return tr("Find the move that wins.");
      return trn("Win in {count} move.", "Win in {count} moves.", own_moves(exercise.plies));
  }
}

Feedback judge_move(const Exercise& exercise, std::optional<Move> move, bool keeps_secret,
                    const Limits& limits) {
  const std::vector<Move> solutions = solutions_of(exercise, limits);
  if (solutions.empty()) throw InvalidInput(tr("This position has no solution."));
  Feedback feedback{.solution = solutions.front()};
  const Game& game = exercise.game;
  Sentence& sentence = feedback.explanation.sentence;
  if (!move) {
    feedback.explanation = answer_to(exercise, feedback.solution, limits);
    return feedback;
  }
  feedback.right = contains(solutions, *move);
  std::vector<Rating> ratings = ratings_in(exercise, limits);
  if (!feedback.right) look_for_loss(game, *move, ratings, limits);
  if (feedback.right) {
    play_on(exercise, *move, limits, feedback);
  } else {
    sentence = {why_goal_is_missed(exercise, rating_of(*move, ratings)), shape_of(game),
                game.to_move(), *move};
    sentence.count = own_moves(exercise.plies);
    // That is what a lesson in such a game teaches.
    const std::optional<int> vanished = game.state().facts(*move).vanished;
    if (vanished && exercise.prompt != nullptr && exercise.goal == Goal::Win) {
      sentence.phrasing = &says::mark_left;
      sentence.other = Move::place(*vanished);
      feedback.explanation.annotations.cells = {*vanished};
    }
  }
  if (sentence.phrasing != nullptr) return feedback;

  // The move is judged by now. Explaining it may take a fifth of a move's time.
  Budget budget({limits.seconds / 5, limits.cancel});
  Reason reason = explain(game, *move, ratings, {&budget, keeps_secret, feedback.right});
  feedback.explanation = std::move(reason.explanation);
  if (feedback.right) {
    tell_only_the_move(exercise, feedback.explanation);
    return feedback;
  }
  if (rating_of(*move, ratings).evaluation.value == Value::Loss) {
    feedback.replies = std::move(reason.line);
  }
  feedback.replies.resize(std::min(feedback.replies.size(), longest_punishment));
  return feedback;
}

}  // namespace ttt
