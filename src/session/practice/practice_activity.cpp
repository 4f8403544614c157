#include "session/practice/practice_activity.hpp"

#include <utility>

#include "base/message.hpp"
#include "coach/words/phrasings.hpp"
#include "game/queries.hpp"
#include "session/line_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

// In seconds: time for a child to read each move of a punishment, and see its end.
constexpr double between_moves = 1.75;
constexpr double before_taking_back = 2.45;

}  // namespace

void practise(SessionState& state, std::unique_ptr<Course> course) {
  auto activity = std::make_shared<PracticeActivity>(state, std::move(course));
  state.uncover_game();
  state.push(std::move(activity));
}

PracticeActivity::PracticeActivity(SessionState& state, std::unique_ptr<Course> course)
    : Activity(state), course_(std::move(course)) {
  take_turn();
}

// Each phase has its job, so it can be taken up again after any interruption.
void PracticeActivity::resume() {
  const bool has_more =
      shown_.moves().size() <= exercise_.game.moves().size() + feedback_.replies.size();
  switch (phase_) {
    case Phase::Finding: return state().start_job(*turn_.task);
    case Phase::Judging:
      return state().start_job(JudgingTask{exercise_, move_, course_->allows_retry()});
    case Phase::Showing:
      return state().start_job(Pause(), has_more ? between_moves : before_taking_back);
    default: state().cancel_job();
  }
}

void PracticeActivity::enter(Phase phase) {
  phase_ = phase;
  resume();
}

// The question again, or the next part of it. An answer may be waiting already.
void PracticeActivity::ask() {
  const std::optional<Move> move = std::exchange(typed_ahead_, std::nullopt);
  enter(course_->allows_retry() ? Phase::Asking : Phase::Done);
  if (!move) return;
  try {
    require_legal(shown_, *move);
    play(*move);
  } catch (const IllegalMove& error) {
    state().say(error.what(), Tone::Bad);
  }
}

bool PracticeActivity::keep_for_later(Move move) {
  const bool may_ask_again =
      (phase_ == Phase::Judging || phase_ == Phase::Showing) && course_->allows_retry();
  if (may_ask_again) typed_ahead_ = move;
  return may_ask_again;
}

std::string PracticeActivity::bookmark() const {
  const bool lacks_puzzle = turn_.task && (phase_ == Phase::Finding || phase_ == Phase::Over);
  const auto* linked = lacks_puzzle ? std::get_if<Exercise>(&*turn_.task) : &posed_;
  return linked != nullptr ? course_->bookmark(*linked) : "";
}

void PracticeActivity::take_turn() {
  if (*turn_.sequel != '\0') course_ = course_->sequel();
  typed_ahead_.reset();
  turn_ = course_->next();
  feedback_ = {};
  phase_ = Phase::Over;
  if (turn_.exercise) pose(*turn_.exercise);
  if (!turn_.task) return;
  phase_ = Phase::Finding;
  const auto* request = std::get_if<PuzzleRequest>(&*turn_.task);
  shown_ = request != nullptr ? Game(request->game) : std::get<Exercise>(*turn_.task).game;
}

void PracticeActivity::pose(const Exercise& exercise) {
  posed_ = exercise_ = exercise;
  shown_ = exercise.game;
  is_marked_ = false;
  phase_ = Phase::Asking;
}

// The coach's words for the last move on the board, if it is one of the line that they rest on.
const NarratedMove* PracticeActivity::narrated_move() const {
  const std::vector<NarratedMove>& narration = feedback_.explanation.narration;
  const auto played = std::ssize(shown_.moves()) - std::ssize(exercise_.game.moves());
  const bool follows = played > 0 && played <= std::ssize(narration) &&
                       narration[played - 1].move == shown_.moves().back();
  return follows ? &narration[played - 1] : nullptr;
}

std::string PracticeActivity::status() const {
  switch (phase_) {
    case Phase::Finding: return tr("Looking for a puzzle...");
    case Phase::Judging: return tr("The coach is thinking...");
    case Phase::Showing: return feedback_.right ? tr("Yes!") : tr("Watch what happens.");
    case Phase::Done: return feedback_.right ? tr("Solved!") : tr("This one will come back later.");
    case Phase::Over: return turn_.closing;
    default:
      if (feedback_.right) return sentences({tr("Yes!"), task_text(exercise_)});
      if (feedback_.explanation.annotations.better) return task_text(exercise_);
      const bool was_wrong = feedback_.explanation.sentence.phrasing != nullptr;
      if (was_wrong && exercise_.prompt != nullptr) return tr("Try again.");
      return sentences(
          {was_wrong ? tr("Try again.") : tr("You are {side}.", learner()), task_text(exercise_)});
  }
}

std::string PracticeActivity::last_move() const {
  return Sentence{&says::plays, shape_of(shown_), other(shown_.to_move()), shown_.moves().back()}
      .text(learner());
}

// On the last move, or else the lesson's own words.
Paragraph PracticeActivity::verdict() const {
  const Sentence& sentence = feedback_.explanation.sentence;
  if (sentence.phrasing == nullptr) {
    return {exercise_.prompt != nullptr ? translate(exercise_.prompt) : "", Tone::Advice};
  }
  return {sentence.text(learner()), feedback_.right ? Tone::Good : Tone::Advice};
}

std::string PracticeActivity::own_link() const {
  return turn_.task && phase_ != Phase::Finding && phase_ != Phase::Over ? link_to(posed_) : "";
}

void PracticeActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Practice;
  snapshot.title = turn_.title;
  snapshot.status = status();
  snapshot.standings.clear();
  snapshot.is_puzzle = is_puzzle();
  if (phase_ == Phase::Finding || phase_ == Phase::Over || phase_ == Phase::Judging) return;

  const bool has_reply =
      shown_.to_move() == learner() && shown_.moves().size() > posed_.game.moves().size();
  if (feedback_.right && has_reply) snapshot.news = last_move();
  snapshot.text = {verdict()};
  snapshot.annotations = feedback_.explanation.annotations;
  const bool asks_again = phase_ == Phase::Asking && !feedback_.right &&
                          feedback_.explanation.sentence.phrasing != nullptr &&
                          !snapshot.annotations.better;
  if (asks_again && exercise_.prompt != nullptr) {
    snapshot.text.push_back({translate(exercise_.prompt), Tone::Strong});
  }
  // The first move of a punishment is the learner's own, of which the verdict speaks.
  const NarratedMove* step =
      phase_ == Phase::Showing && !feedback_.right ? narrated_move() : nullptr;
  if (step != nullptr && step != feedback_.explanation.narration.data()) {
    snapshot.text = {{step->sentence.text(learner()), Tone::Advice}};
    snapshot.annotations = step->annotations;
  }
}

std::vector<Button> PracticeActivity::buttons() const {
  const bool can_go_on = phase_ == Phase::Done || (phase_ == Phase::Over && *turn_.sequel != '\0');
  const bool is_at_rest = phase_ == Phase::Asking || phase_ == Phase::Done;
  return {Button{Action::Next, can_go_on, turn_.sequel, can_go_on}.at(Place::Middle),
          Button{Action::Show, phase_ == Phase::Asking}.at(Place::Middle),
          Button{Action::Why,
                 is_at_rest && !feedback_.right && feedback_.explanation.narration.size() > 1}
              .at(Place::Left),
          Button{Action::Leave, true, "", phase_ == Phase::Over && !can_go_on}.at(Place::Right)};
}

void PracticeActivity::act(const Request& request) {
  switch (request.action) {
    case Action::Leave:
      state().pop();
      if (course_->is_in_lesson_list()) {
        state().push(std::make_shared<ListActivity>(state(), lesson_list(state())));
      }
      return;
    case Action::Why:
      return state().push(std::make_shared<LineActivity>(state(), exercise_.game,
                                                         feedback_.explanation, learner()));
    case Action::Next: take_turn(); return resume();
    default: move_.reset(); enter(Phase::Judging);
  }
}

void PracticeActivity::play(Move move) {
  move_ = move;
  feedback_ = {};
  shown_.play(move);
  enter(Phase::Judging);
}

void PracticeActivity::finish(const Result& result) {
  if (std::holds_alternative<Pause>(result)) return show_next_move();
  const auto& answer = std::get<PracticeResult>(result);
  if (const auto* feedback = std::get_if<Feedback>(&answer)) return take_feedback(*feedback);
  course_->found(std::get<Puzzle>(answer));
  pose(std::get<Puzzle>(answer).exercise);
}

void PracticeActivity::fail(const std::string& cause) {
  turn_.closing = cause;
  phase_ = Phase::Over;
}

void PracticeActivity::take_feedback(Feedback feedback) {
  feedback_ = std::move(feedback);
  if (!feedback_.right) mark(false);
  if (!move_) return ask();
  if (feedback_.right && feedback_.plies_left == 0) {
    mark(true);
    course_->solved();
  }
  enter(feedback_.right && feedback_.replies.empty() ? Phase::Done : Phase::Showing);
}

void PracticeActivity::show_next_move() {
  const std::size_t replies = shown_.moves().size() - exercise_.game.moves().size() - 1;
  if (replies < feedback_.replies.size()) {
    shown_.play(feedback_.replies[replies]);
    if (!feedback_.right) return resume();
  }
  if (!feedback_.right) {
    shown_ = exercise_.game;
    return ask();
  }
  if (feedback_.plies_left == 0) return enter(Phase::Done);
  exercise_ = {shown_, Goal::Win, feedback_.plies_left};
  ask();
}

// Only the first verdict on an exercise counts.
void PracticeActivity::mark(bool is_right) {
  if (std::exchange(is_marked_, true)) return;
  const std::size_t first = posed_.game.moves().size();
  course_->mark(is_right ? std::optional(shown_.moves()[first]) : std::nullopt);
}

}  // namespace ttt
