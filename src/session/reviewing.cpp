#include "session/reviewing.hpp"

#include "base/text.hpp"
#include "game/queries.hpp"
#include "session/desk.hpp"

namespace ttt {

Reviewing::Reviewing(Desk& desk)
    : Activity(desk), game_(desk.session().game()), shown_(game_after(game_, 1)) {}

// One move at a time, so that the first can be read while the rest are judged.
void Reviewing::resume() {
  const std::size_t ply = review_.moves.size();
  if (!complete()) desk().think(ReviewTask{game_after(game_, ply), game_.moves()[ply]});
}

void Reviewing::describe(Snapshot& snapshot) const {
  const std::size_t total = game_.moves().size();
  snapshot.mode = Mode::Review;
  snapshot.title = cat("Review: move ", index_ + 1, " of ", total);
  snapshot.status =
      complete() ? summary(game_, review_)
                 : cat("The coach is thinking (", review_.moves.size(), " of ", total, ")...");
  snapshot.step = index_;
  for (const MoveReview& move : review_.moves) {
    snapshot.steps.push_back(
        {heading(game_, move, snapshot.steps.size()), score_for_x(move), is_error(move.verdict)});
  }
  if (index_ >= review_.moves.size()) return;
  const MoveReview& move = review_.moves[index_];
  if (trying_) {
    snapshot.text = {
        {cat("Find a better move for ", move.mark, " than ", game_.to_string(move.move), '.'),
         Tone::Advice}};
    return;
  }
  const bool hidden = can_try_again() && !revealed_;
  snapshot.text = {
      {snapshot.steps[index_].heading, is_error(move.verdict) ? Tone::Bad : Tone::Strong},
      {move.reason},
      {hidden ? "Can you find a better move?" : move.advice, Tone::Advice}};
}

std::vector<Offer> Reviewing::offers() const {
  return {{Action::Back, index_ > 0},
          {Action::Forward, index_ + 1 < game_.moves().size()},
          {Action::Go},
          {Action::Moment, review_.decisive.has_value()},
          {Action::Try, can_try_again() && !trying_},
          {Action::Show, can_try_again() && !revealed_},
          {Action::Leave, true, "Close review", true}};
}

void Reviewing::act(const Request& request) {
  switch (request.action) {
    case Action::Leave: return desk().pop();
    case Action::Back: show(index_ - 1); break;
    case Action::Forward: show(index_ + 1); break;
    case Action::Go: show(parse_number("go", request.argument, 1, game_.moves().size()) - 1); break;
    case Action::Moment: show(*review_.decisive); break;
    default: show(index_, request.action == Action::Try);
  }
  stepped_ = true;
  revealed_ = request.action == Action::Show;
}

void Reviewing::play(Move move) {
  attempt_ = move;
  desk().think(AttemptTask{shown_, game_.moves()[index_], move});
}

void Reviewing::finish(const Result& result) {
  const auto& answer = std::get<CoachResult>(result);
  if (const auto* judged = std::get_if<MoveReview>(&answer)) {
    review_.moves.push_back(*judged);
    review_ = conclude(game_, std::move(review_.moves));
    if (review_.decisive && !stepped_) show(*review_.decisive);
    return resume();
  }
  const auto& attempt = std::get<Attempt>(answer);
  desk().say(attempt.message, attempt.better ? Tone::Good : Tone::Advice);
  if (!attempt.better) return;
  desk().games.branch(index_);
  desk().games.play(attempt_);
  desk().return_to_game();
}

bool Reviewing::can_try_again() const {
  return complete() && is_error(review_.moves[index_].verdict) &&
         desk().session().is_person(review_.moves[index_].mark);
}

void Reviewing::show(std::size_t index, bool trying) {
  if (trying_) desk().stop_thinking();  // About an attempt, which belongs to the old position.
  index_ = index;
  trying_ = trying;
  shown_ = game_after(game_, trying ? index : index + 1);
}

}  // namespace ttt
