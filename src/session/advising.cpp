#include "session/advising.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/desk.hpp"
#include "session/line_view.hpp"

namespace ttt {

std::vector<Badge> badges_for(const Game& game, const std::vector<ValuedMove>& moves,
                              std::optional<int> picked) {
  std::vector<Badge> badges;
  for (const ValuedMove& each : moves) {
    if (picked && each.move.from() != *picked) continue;
    const int cell = each.move.is_slide() && !picked ? each.move.from() : each.move.to();
    const auto is_here = [cell](const Badge& badge) { return badge.cell == cell; };
    if (std::any_of(badges.begin(), badges.end(), is_here)) continue;
    badges.push_back({cell, badge(each.evaluation),
                      words::claim(game, each.evaluation, game.to_move()), each.evaluation.value,
                      each.move == moves.front().move});
  }
  return badges;
}

void Advising::position_changed() {
  const std::string board = std::exchange(left_at_, "");
  if (!board.empty() && board == desk_->session().game().board()) return;
  advice_.reset();
  shows_hint_ = false;
  think_if_needed();
}

void Advising::describe(Snapshot& snapshot) const {
  if (!advice_) {
    const bool thinks = desk_->job() && desk_->session().person_to_move();
    if (thinks) snapshot.text.push_back({"The coach is thinking..."});
    return;
  }
  if (shows_hint_) {
    snapshot.text.push_back({advice_->hint.text, Tone::Advice});
    snapshot.sketch = advice_->hint.sketch;
  }
  if (shows_values_) {
    snapshot.badges = badges_for(snapshot.game, advice_->values.moves, snapshot.picked);
    snapshot.legend = advice_->values.legend;
    snapshot.text.push_back({advice_->values.rest});
  }
}

void Advising::add_offers(std::vector<Offer>& offers) const {
  offers.push_back({Action::Hint, desk_->session().person_to_move()});
  offers.push_back({.action = Action::Values, .pressed = shows_values_});
  if (!advice_ || !shows_hint_) return;
  if (advice_->hint.beats.size() > 1) offers.push_back({Action::Why});
  if (advice_->last_chance) {
    offers.push_back({Action::Rescue, true, cat("Back to move ", *advice_->last_chance + 1)});
  }
}

void Advising::act(Action action) {
  if (action == Action::Rescue) return go_back();
  if (action == Action::Why) {
    const Game& game = desk_->session().game();
    left_at_ = game.board();
    return desk_->push(std::make_shared<LineView>(*desk_, game, advice_->hint));
  }
  if (action == Action::Hint) shows_hint_ = true;
  if (action == Action::Values) shows_values_ = !shows_values_;
  think_if_needed();
}

void Advising::finish(const CoachResult& result) { advice_ = std::get<Advice>(result); }

void Advising::think_if_needed() {
  const Session& session = desk_->session();
  if ((shows_hint_ || shows_values_) && session.person_to_move() && !advice_ && !desk_->job()) {
    desk_->think(AdviceTask{session.game()});
  }
}

// The lost game stays on the shelf.
void Advising::go_back() {
  const std::size_t ply = *advice_->last_chance;
  const Game& game = desk_->session().game();
  const std::string played = game.to_string(game.moves()[ply]);
  desk_->games.branch(ply);
  desk_->return_to_game();
  desk_->say(cat("Back at move ", ply + 1, ". Find a better move than ", played, '.'),
             Tone::Advice);
}

}  // namespace ttt
