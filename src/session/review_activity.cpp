#include "session/review_activity.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "coach/words/reviews.hpp"
#include "game/queries.hpp"
#include "session/line_activity.hpp"
#include "session/phrases.hpp"
#include "session/session_state.hpp"

namespace ttt {

ReviewActivity::ReviewActivity(SessionState& state, Record record, bool has_played)
    : Activity(state),
      record_(std::move(record)),
      game_(record_.game),
      shown_(game_),
      index_(game_.moves().size() - 1),
      has_played_(has_played) {}

// Nothing is said of a move until all are rated, since a later one may change the verdict.
void ReviewActivity::resume() {
  if (review_) return;
  if (positions_.size() == positions_to_rate(game_)) {
    return state().start_job(ConclusionTask{game_, positions_, record_.resigned});
  }
  state().start_job(RatingTask{game_after(game_, positions_.size())});
}

void ReviewActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Review;
  snapshot.title = tr("Review: step {step} of {steps}", index_ + 1, game_.moves().size());
  snapshot.step = index_;
  if (!review_) {
    snapshot.status = tr("The coach is thinking ({done} of {all})...", positions_.size(),
                         positions_to_rate(game_));
    return;
  }
  snapshot.status = status();
  for (const JudgedMove& move : review_->moves) {
    const std::size_t index = snapshot.steps.size();
    const double score = move.evaluation.estimate;
    snapshot.steps.push_back({heading_of(game_, move, index),
                              move.mark == Mark::X ? score : 1 - score,
                              is_worth_a_try(*review_, index)});
  }
  snapshot.text = {verdict()};
  snapshot.annotations = explanation().annotations;
}

Reader ReviewActivity::reader() const {
  if (!has_played_) return std::nullopt;
  if (stage_ != Stage::Played && can_try_again()) return current().mark;
  return is_addressed(record_, record_.mark) ? Reader(record_.mark) : Reader();
}

std::string ReviewActivity::status() const {
  const JudgedMove& move = current();
  const std::string played = game_.to_string(move.move);
  if (stage_ == Stage::Trying) return tr("Find a better move than {move}.", played);
  if (stage_ == Stage::Answer) {
    return tr("{better} was better than {move}.", game_.to_string(move.better.front()), played);
  }
  const bool sums_up =
      review_->decisive == index_ ||
      ((review_->moments.empty() || (record_.resigned && !review_->decisive)) && !stepped_);
  return sums_up ? summary_of(game_, *review_, reader()) : heading_of(game_, move, index_);
}

Paragraph ReviewActivity::verdict() const {
  const std::string sentence = explanation().sentence.text(reader());
  if (stage_ == Stage::Trying && !sentence.empty()) {
    return {sentences({sentence, tr("Try again.")}), Tone::Advice};
  }
  return {sentence, Tone::Advice};
}

const Explanation& ReviewActivity::explanation() const {
  if (stage_ == Stage::Trying) return refutation_;
  if (stage_ == Stage::Answer) return current().advice.explanation;
  return can_try_again() ? current().without_answer : current().reason.explanation;
}

std::vector<Button> ReviewActivity::buttons() const {
  const bool has_answer = review_ && !current().better.empty();
  const bool asks_to_try = can_try_again() && stage_ == Stage::Played;
  using enum Place;
  return {
      Button{Action::Back, index_ > 0}.at(OwnControl),
      Button{Action::Forward, index_ + 1 < game_.moves().size()}.at(OwnControl),
      Button{Action::Go}.at(OwnControl, Rank::Rare),
      Button{Action::Why, review_ && explanation().narration.size() > 1}.at(Left),
      Button{Action::Try, can_try_again() && stage_ != Stage::Trying, "", asks_to_try}.at(Middle),
      Button{Action::Moment, review_ && !review_->moments.empty()}.at(Middle),
      Button{Action::Show, has_answer && stage_ != Stage::Answer}.at(Middle),
      Button{Action::Leave, true, msgid("Close review"), !asks_to_try && stage_ != Stage::Trying}
          .at(Right)};
}

void ReviewActivity::act(const Request& request) {
  switch (request.action) {
    case Action::Leave: return state().pop();
    case Action::Why:
      return state().push(std::make_shared<LineActivity>(state(), game_after(game_, index_),
                                                         explanation(), reader()));
    case Action::Back: show(index_ - 1); break;
    case Action::Forward: show(index_ + 1); break;
    case Action::Go: show(parse_number("go", request.argument, 1, game_.moves().size()) - 1); break;
    case Action::Moment: show(next_moment()); break;
    default: show(index_, request.action == Action::Try ? Stage::Trying : Stage::Answer);
  }
  stepped_ = true;
}

void ReviewActivity::offer_move() {
  if (can_try_again()) show(index_, Stage::Trying);
}

void ReviewActivity::play(Move move) {
  attempt_ = move;
  state().start_job(SecondTryTask{shown_, current(), move});
}

void ReviewActivity::finish(const Result& result) {
  const auto& answer = std::get<CoachResult>(result);
  if (const auto* second_try = std::get_if<SecondTry>(&answer)) return answer_try(*second_try);
  if (const auto* position = std::get_if<RatedPosition>(&answer)) {
    positions_.push_back(*position);
    return resume();
  }
  review_ = std::get<GameReview>(answer);
  if (!review_->moments.empty() && !stepped_) show(review_->moments.front());
}

void ReviewActivity::answer_try(const SecondTry& result) {
  if (!result.better) {
    refutation_ = result.explanation;
    return;
  }
  state().say(sentences({tr("Yes!"), result.explanation.sentence.text(reader())}), Tone::Good);
  // A friend is not here to play on, and a copy of the game would pass for the real one.
  if (record_.opponent.kind == Seat::Kind::Friend) return show(index_, Stage::Answer);
  state().games.branch(index_);
  state().games.play(attempt_);
  state().return_to_game();
}

bool ReviewActivity::can_try_again() const {
  return review_ && is_worth_a_try(*review_, index_) && record_.is_person(current().mark);
}

// From any other move, the one that mattered most.
std::size_t ReviewActivity::next_moment() const {
  const std::vector<std::size_t>& moments = review_->moments;
  const auto here = std::find(moments.begin(), moments.end(), index_);
  return moments.end() - here > 1 ? *(here + 1) : moments.front();
}

void ReviewActivity::show(std::size_t index, Stage stage) {
  if (stage_ == Stage::Trying) state().cancel_job();  // The attempt belongs to the old position.
  index_ = index;
  stage_ = stage;
  refutation_ = {};
  shown_ = game_after(game_, stage == Stage::Played ? index + 1 : index);
}

}  // namespace ttt
