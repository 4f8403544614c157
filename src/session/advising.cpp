#include "session/advising.hpp"

#include <algorithm>

#include "coach/reasons.hpp"
#include "session/desk.hpp"

namespace ttt {

std::vector<Badge> badges_for(const Analysis& analysis, Mark side, std::optional<int> picked) {
  std::vector<Badge> badges;
  for (const MoveAnalysis& each : analysis.moves) {
    if (picked && each.move.from() != *picked) continue;
    const int cell = each.move.is_slide() && !picked ? each.move.from() : each.move.to();
    const auto is_here = [cell](const Badge& badge) { return badge.cell == cell; };
    if (std::any_of(badges.begin(), badges.end(), is_here)) continue;
    badges.push_back({cell, badge(each.evaluation), claim(each.evaluation, side),
                      each.evaluation.value, each.move == analysis.moves.front().move});
  }
  return badges;
}

void Advising::position_changed() {
  analysis_.reset();
  shows_hint_ = false;
  think_if_needed();
}

void Advising::describe(Snapshot& snapshot) const {
  if (!analysis_) {
    const bool thinks = desk_->job() && desk_->session().person_to_move();
    if (thinks) snapshot.text.push_back({"The coach is thinking..."});
    return;
  }
  if (shows_hint_) {
    snapshot.text.push_back({hint_text(snapshot.game, *analysis_), Tone::Advice});
    snapshot.sketch.better = analysis_->moves.front().move;
  }
  if (shows_values_) {
    snapshot.badges = badges_for(*analysis_, snapshot.game.to_move(), snapshot.picked);
    snapshot.legend = badge_legend(*analysis_);
  }
}

void Advising::add_offers(std::vector<Offer>& offers) const {
  offers.push_back({Action::Hint, desk_->session().person_to_move()});
  offers.push_back({.action = Action::Values, .pressed = shows_values_});
}

void Advising::act(Action action) {
  if (action == Action::Hint) shows_hint_ = true;
  if (action == Action::Values) shows_values_ = !shows_values_;
  think_if_needed();
}

void Advising::finish(const CoachResult& result) { analysis_ = std::get<Analysis>(result); }

void Advising::think_if_needed() {
  const Session& session = desk_->session();
  if ((shows_hint_ || shows_values_) && session.person_to_move() && !analysis_ && !desk_->job()) {
    desk_->think(AnalysisTask{session.game()});
  }
}

}  // namespace ttt
