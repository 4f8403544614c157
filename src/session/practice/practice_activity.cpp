#include "session/practice/practice_activity.hpp"

#include <utility>

#include "base/text.hpp"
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

void PracticeActivity::take_turn() {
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
    case Phase::Finding: return "Looking for a puzzle...";
    case Phase::Judging: return "The coach is thinking...";
    case Phase::Asking: return cat("You are ", shown_.to_move(), ". ", task_text(exercise_));
    case Phase::Done: return feedback_.right ? "Solved!" : "This one will come back later.";
    case Phase::Over: return turn_.closing;
    default:
      if (feedback_.right) return feedback_.explanation.text;
      return narrated_move() != nullptr ? narrated_move()->text : last_move();
  }
}

std::string PracticeActivity::last_move() const {
  return cat(other(shown_.to_move()), " plays ", shown_.to_string(shown_.moves().back()), '.');
}

void PracticeActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Practice;
  snapshot.title = turn_.title;
  snapshot.status = status();
  snapshot.standings.clear();
  if (turn_.task && phase_ != Phase::Finding && phase_ != Phase::Over) {
    snapshot.link = link_to(posed_);
  }
  if (narrated_move() != nullptr) snapshot.annotations = narrated_move()->annotations;
  if (phase_ == Phase::Showing && feedback_.right) {
    snapshot.annotations = feedback_.explanation.annotations;
  }
  if (phase_ != Phase::Asking && phase_ != Phase::Done) return;

  if (!feedback_.right) {
    if (feedback_.explanation.text.empty()) return;
    // The verdict comes before the task, which the learner has read already.
    snapshot.text = {{feedback_.explanation.text, Tone::Advice}, {snapshot.status, Tone::Strong}};
    snapshot.status = move_ ? "Your move is taken back." : "";
    snapshot.annotations.better = feedback_.explanation.annotations.better;
  } else if (feedback_.replies.empty()) {
    snapshot.text = {{feedback_.explanation.text, Tone::Good}};
  } else {
    snapshot.news = last_move();
  }
}

std::vector<Button> PracticeActivity::buttons() const {
  const bool can_go_on = phase_ == Phase::Done || (phase_ == Phase::Over && !turn_.sequel.empty());
  const bool is_at_rest = phase_ == Phase::Asking || phase_ == Phase::Done;
  return {
      {Action::Next, can_go_on, turn_.sequel, can_go_on},
      {Action::Show, phase_ == Phase::Asking},
      {Action::Why, is_at_rest && !feedback_.right && feedback_.explanation.narration.size() > 1},
      {Action::Leave, true, "", phase_ == Phase::Over && !can_go_on}};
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
      return state().push(
          std::make_shared<LineActivity>(state(), exercise_.game, feedback_.explanation));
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
  if (!move_) {
    feedback_.explanation = {cat(shown_.to_string(feedback_.solution), " is a right move."),
                             {.better = feedback_.solution}};
    return enter(course_->allows_retry() ? Phase::Asking : Phase::Done);
  }
  if (feedback_.right && feedback_.plies_left == 0) mark(true);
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
    return enter(course_->allows_retry() ? Phase::Asking : Phase::Done);
  }
  if (feedback_.plies_left == 0) return enter(Phase::Done);
  exercise_ = {shown_, Goal::Win, feedback_.plies_left};
  enter(Phase::Asking);
}

// Only the first verdict on an exercise counts.
void PracticeActivity::mark(bool is_right) {
  if (std::exchange(is_marked_, true)) return;
  const std::size_t first = posed_.game.moves().size();
  course_->mark(is_right ? std::optional(shown_.moves()[first]) : std::nullopt);
}

}  // namespace ttt
