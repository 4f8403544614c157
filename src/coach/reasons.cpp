#include "coach/reasons.hpp"

#include "coach/annotations.hpp"
#include "coach/opening.hpp"
#include "coach/words/effects.hpp"
#include "coach/words/openings.hpp"
#include "coach/words/plans.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// Chooses what to say of one move, the main thing first.
class Explainer {
 public:
  Explainer(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail)
      : game_(game),
        shape_(game.state().kind().shape),
        ratings_(ratings),
        rating_(rating_of(move, ratings)),
        value_(rating_.evaluation.value),
        best_(ratings.front()),
        detail_(detail),
        facts_(game.state().facts(move)) {}

  Reason run() && {
    reason_.themes = immediate_themes(facts_);
    reason_.explanation.annotations = annotations_of(facts_);
    const bool lets_win_go = best_.evaluation.value == Value::Win && value_ != Value::Win;
    if (facts_.misses_win() || (lets_win_go && value_ == Value::Draw)) tell_missed_win();
    if (value_ == Value::Loss) {
      tell_loss();
    } else if (value_ == Value::Win) {
      tell_win();
    } else {
      tell_open_game(lets_win_go);
    }
    if (lets_win_go && value_ != Value::Draw && !facts_.misses_win()) {
      const bool is_named_later = is_opening(game_);
      say(words::win_passed_up(shape_, facts_.mover, best_.move,
                               detail_.keeps_secret || is_named_later));
    }
    if (lets_win_go && value_ != Value::Unknown) add(Theme::MissesWin);
    if (is_opening(game_)) tell_opening();
    if (!detail_.omits_worth) tell_worth(lets_win_go);

    std::sort(reason_.themes.begin(), reason_.themes.end());
    reason_.explanation.text = words::paragraph(std::move(sentences_));
    if (is_worse() && !detail_.keeps_secret) reason_.explanation.annotations.better = best_.move;
    return std::move(reason_);
  }

 private:
  // An estimate is set against the best one only if it is lower by more than the searches' noise.
  static constexpr double clear_gap = 0.1;

  [[nodiscard]] bool is_worse() const {
    if (value_ == Value::Loss) return best_.evaluation.value != Value::Loss;
    return facts_.misses_win() ||
           best_.evaluation.estimate - rating_.evaluation.estimate >= clear_gap;
  }

  void say(std::string sentence) { sentences_.push_back(std::move(sentence)); }

  void add(Theme theme) {
    if (!has_theme(reason_.themes, theme)) reason_.themes.push_back(theme);
  }

  void show(const Plan& plan) {
    reason_.explanation.annotations = annotations_of(plan);
    reason_.explanation.narration.clear();
    for (std::size_t i = 0; i < plan.steps.size(); ++i) {
      reason_.explanation.narration.push_back(
          {plan.steps[i].move, words::narrate(shape_, plan, i), annotations_of(plan.steps[i])});
    }
  }

  // The plan that follows the move itself.
  Plan follow() {
    Plan plan = plan_of(game_, rating_, detail_.budget);
    for (std::size_t i = 1; i < plan.steps.size(); ++i) reason_.line.push_back(plan.steps[i].move);
    if (value_ == Value::Loss || reason_.explanation.narration.empty()) show(plan);
    return plan;
  }

  void tell_missed_win() {
    const Plan missed = plan_of(game_, best_, detail_.budget);
    say(words::what_it_misses(shape_, missed, detail_.keeps_secret));
    if (!detail_.keeps_secret) show(missed);
  }

  void tell_loss() {
    const Plan plan = follow();
    if (plan.fork) add(Theme::AllowsFork);
    if (facts_.outcome) return say(words::effects(shape_, facts_));
    const std::string effects = words::effects(shape_, facts_);
    const std::string course = words::course(shape_, plan, 1);
    // Where every move loses, this one is not to blame, so say what it does instead.
    const bool is_at_once = plan.ending == Ending::AtOnce;
    if (!is_worse()) say(effects);
    if (is_worse() || (is_at_once && facts_.faced().wins.size() < 2)) {
      say(words::what_it_allows(shape_, plan));
    }
    if (is_worse() && facts_.boards) say(effects);
    say(is_worse() || is_at_once || effects.empty() ? course : words::prefixed_with_but(course));
  }

  void tell_win() {
    const Plan plan = follow();
    if (facts_.misses_win()) return;
    if (plan.fork > 0U || (plan.ending == Ending::Fork && !plan.fork)) add(Theme::SetsUpFork);
    if (stops_fork()) add(Theme::StopsFork);
    say(words::what_it_prepares(plan));
    say(words::effects(shape_, facts_));
    say(words::course(shape_, plan, 1));
  }

  // A threat alone may only put a fork off, so it takes a proof that the move holds.
  [[nodiscard]] bool stops_fork() const {
    if (facts_.faced().forks.empty() || facts_.outcome || facts_.misses_win()) return false;
    return facts_.left().forks.empty() && facts_.left().wins.empty() &&
           (value_ != Value::Unknown || facts_.threats().empty());
  }

  void tell_open_game(bool lets_win_go) {
    const bool told_of_win = !sentences_.empty();
    if (!told_of_win || facts_.outcome) say(words::effects(shape_, facts_));
    if (stops_fork()) add(Theme::StopsFork);
    if (stops_fork() && !told_of_win) say(words::stopped_fork(shape_, facts_));
    if (facts_.nobody_can_win) say(words::nobody_can_win);

    std::vector<Facts> steps = {facts_};
    if (is_worse() && !rating_.line.empty()) {
      Game after = game_;
      after.play(facts_.move);
      const Facts& reply = steps.emplace_back(after.state().facts(rating_.line.front()));
      reason_.line = {reply.move};
      const bool is_told = facts_.boards && facts_.boards->gives == reply.move;
      if (value_ == Value::Unknown && !is_told) say(words::answer(shape_, reply));
    }
    if (lets_win_go && !reason_.explanation.narration.empty()) return;  // It shows the missed win.
    for (const Facts& step : steps) {
      reason_.explanation.narration.push_back(
          {step.move, words::step(shape_, step), annotations_of(step)});
    }
  }

  void tell_opening() {
    const OpeningRules rules = opening_rules(ratings_, facts_.on_wheel);
    if (is_worse()) {
      if (!detail_.keeps_secret) say(words::right_cells(rules, best_.move));
    } else if (value_ == Value::Draw && facts_.blocked() == nullptr) {
      sentences_.insert(sentences_.begin(), words::cell_taken(rules.kind_of(facts_.move.to())));
      say(words::losing_cells(rules));
    }
  }

  void tell_worth(bool lets_win_go) {
    if (lets_win_go && value_ == Value::Draw && !reason_.line.empty() && game_is_solved()) {
      say(words::draw_held(shape_, other(facts_.mover), reason_.line.front()));
    } else {
      say(words::claim(game_, rating_.evaluation, facts_.mover));
    }
    if (facts_.repetition_near && rating_.evaluation.plies > 2) say(words::may_repeat);
  }

  [[nodiscard]] bool game_is_solved() const { return game_.state().kind().solved; }

  const Game& game_;
  Shape shape_;
  const std::vector<Rating>& ratings_;
  const Rating& rating_;
  Value value_;
  const Rating& best_;
  Detail detail_;
  Facts facts_;
  words::Phrases sentences_;
  Reason reason_;
};

}  // namespace

Reason explain(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail) {
  return Explainer(game, move, ratings, detail).run();
}

Reason explain(const Game& game, Move move, const Limits& limits) {
  game.state().require_legal(move);
  Budget budget(limits);
  std::vector<Rating> ratings;
  {
    Budget part(budget, 0.8);
    ratings = game.state().make_engine()->rate_all_moves(game, part);
  }
  return explain(game, move, ratings, {&budget});
}

const Rating& rating_of(Move move, const std::vector<Rating>& ratings) {
  return *std::find_if(ratings.begin(), ratings.end(),
                       [move](const Rating& rating) { return rating.move == move; });
}

}  // namespace ttt
