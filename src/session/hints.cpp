#include "session/hints.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "game/queries.hpp"
#include "session/line_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {

std::vector<Badge> badges_for(const Game& game, const std::vector<ValuedMove>& moves,
                              std::optional<int> picked) {
  const View view = view_of(game);
  std::vector<Badge> badges;
  const auto add = [&](int place, const ValuedMove& each) {
    const auto is_here = [place](const Badge& badge) { return badge.cell == place; };
    if (std::any_of(badges.begin(), badges.end(), is_here)) return;
    std::string claim = text_of(worth_in_words(game, each.evaluation), game.to_move());
    // With pieces in hand, a place does not say which move is meant.
    if (!view.hand.empty()) claim = tr("{title}: {text}", game.to_string(each.move), claim);
    badges.push_back({place, badge(each.evaluation), claim, each.evaluation.value,
                      each.move == moves.front().move});
  };
  for (const ValuedMove& each : moves) {
    const std::optional<int> source = view.source_of(each.move);
    if (picked && source != picked) continue;
    add(source && !picked ? *source : each.move.to(), each);
    if (!view.hand.empty()) add(each.move.to(), each);
  }
  return badges;
}

void Hints::position_changed() {
  const std::string board = std::exchange(left_at_, "");
  if (!board.empty() && board == state_->current().game.board()) return;
  advice_.reset();
  shows_hint_ = false;
  start_job_if_needed();
}

void Hints::describe(Snapshot& snapshot) const {
  if (!advice_) {
    const bool thinks = state_->job() && state_->current().person_to_move();
    if (thinks) snapshot.text.push_back({tr("The coach is thinking...")});
    return;
  }
  if (shows_hint_) {
    snapshot.text.push_back(
        {tr("Hint: {sentence}", advice_->hint.sentence.text(snapshot.game.to_move())),
         Tone::Advice});
    snapshot.annotations = advice_->hint.annotations;
  }
  if (shows_values_) {
    snapshot.badges = badges_for(snapshot.game, advice_->values.moves, snapshot.picked);
    snapshot.legend = badge_legend(advice_->values);
    // After a hint, "the other moves" would seem to be all but that one.
    if (!shows_hint_) snapshot.text.push_back({text_of(advice_->values.rest)});
  }
}

void Hints::add_buttons(std::vector<Button>& buttons) const {
  buttons.push_back(
      Button{Action::Hint, state_->current().person_to_move()}.at(Place::Middle, Rank::Usual));
  buttons.push_back({.action = Action::Values, .pressed = shows_values_, .rank = Rank::Usual});
  if (!advice_ || !shows_hint_) return;
  if (advice_->hint.narration.size() > 1) buttons.push_back(Button{Action::Why}.at(Place::Middle));
  if (advice_->last_chance) buttons.push_back(Button{Action::Rescue}.at(Place::Right));
}

void Hints::act(Action action) {
  if (action == Action::Rescue) return go_back();
  if (action == Action::Why) {
    const Game& game = state_->current().game;
    left_at_ = game.board();
    return state_->push(
        std::make_shared<LineActivity>(*state_, game, advice_->hint, game.to_move()));
  }
  if (action == Action::Hint) shows_hint_ = true;
  if (action == Action::Values) shows_values_ = !shows_values_;
  start_job_if_needed();
}

void Hints::finish(const CoachResult& result) { advice_ = std::get<Advice>(result); }

void Hints::start_job_if_needed() {
  const Record& record = state_->current();
  if ((shows_hint_ || shows_values_) && record.person_to_move() && !advice_ && !state_->job()) {
    state_->start_job(AdviceTask{record.game});
  }
}

// The lost game stays on the shelf.
void Hints::go_back() {
  const std::size_t ply = *advice_->last_chance;
  const Game& game = state_->current().game;
  const std::string played = game.to_string(game.moves()[ply]);
  state_->games.branch(ply);
  state_->return_to_game();
  state_->say(
      tr("Back at move {number}. Find a better move than {move}.", move_number(ply), played),
      Tone::Advice);
}

}  // namespace ttt
