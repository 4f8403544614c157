#include "coach/reasons.hpp"

#include "base/contains.hpp"
#include "coach/hindsight.hpp"
#include "coach/opening.hpp"
#include "coach/words/effects.hpp"
#include "coach/words/estimates.hpp"
#include "coach/words/plans.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// By CellKind. Nothing is said of a wheel's rim as a whole.
constexpr std::array kind_taken = {&says::takes_centre, &says::takes_corner, &says::takes_side,
                                   &says::holds};
constexpr std::array kind_was_right = {&says::centre_was_right, &says::corners_were_right,
                                       &says::sides_were_right};
constexpr std::array kind_loses = {&says::centre_loses, &says::corners_lose, &says::sides_lose};

// Chooses the main thing to say of one move, and then adds the rest.
class Explainer {
 public:
  Explainer(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail)
      : game_(game),
        shape_(game.state().kind().shape),
        ratings_(ratings),
        rating_(rating_of(move, ratings)),
        value_(rating_.evaluation.value),
        best_(detail.is_right ? rating_ : ratings.front()),
        detail_(detail),
        facts_(game.state().facts(move)),
        words_(shape_, facts_) {}

  Reason run() && {
    reason_.themes = immediate_themes(facts_);
    if (value_ == Value::Loss || value_ == Value::Win) {
      explain_proof();
    } else {
      explain_open_game();
    }
    if (misses_win() || (lets_win_go() && value_ == Value::Draw)) explain_missed_win();
    if (lets_win_go() && value_ != Value::Unknown) add(Theme::MissesWin);
    if (value_ != Value::Loss && stops_fork()) add(Theme::StopsFork);
    std::sort(reason_.themes.begin(), reason_.themes.end());

    say_effects();
    say_plan();
    say_what_was_better();
    say_worth();
    return std::move(reason_);
  }

 private:
  // An estimate is set against the best one only if it is lower by more than the searches' noise.
  static constexpr double clear_gap = 0.1;

  [[nodiscard]] bool misses_win() const { return facts_.misses_win() && !detail_.is_right; }
  [[nodiscard]] bool lets_win_go() const {
    return best_.evaluation.value == Value::Win && value_ != Value::Win;
  }

  [[nodiscard]] bool is_worse() const {
    if (value_ == Value::Loss) return best_.evaluation.value != Value::Loss;
    return misses_win() || best_.evaluation.estimate - rating_.evaluation.estimate >= clear_gap;
  }

  // A threat alone may only put a fork off, so it takes a proof that the move holds.
  [[nodiscard]] bool stops_fork() const {
    if (facts_.faced().forks.empty() || facts_.outcome || facts_.misses_win()) return false;
    return facts_.left().forks.empty() && facts_.left().wins.empty() &&
           (value_ != Value::Unknown || facts_.threats().empty());
  }

  void add(Theme theme) {
    if (!has_theme(reason_.themes, theme)) reason_.themes.push_back(theme);
  }

  void keep_line(const std::vector<Facts>& steps) {
    for (const Facts& step : std::span(steps).subspan(1)) reason_.line.push_back(step.move);
  }

  // The main thing.

  void explain_proof() {
    const Plan plan = plan_of(game_, rating_, detail_.budget);
    keep_line(plan.steps);
    if (value_ == Value::Win) {
      const bool forks_later = plan.fork > 0U || (plan.ending == Ending::Fork && !plan.fork);
      if (forks_later && !facts_.misses_win()) add(Theme::SetsUpFork);
      reason_.explanation = why_it_wins(shape_, plan);
    } else {
      if (plan.fork) add(Theme::AllowsFork);
      reason_.explanation = is_worse() ? why_it_loses(shape_, plan)
                                       : why_it_is_in_vain(shape_, plan, detail_.is_best);
    }
    reason_.explanation.narration = narrate(shape_, plan);
    tells_plan_ = true;
  }

  void explain_open_game() {
    const std::vector<Facts> line = value_ == Value::Unknown || is_worse()
                                        ? expected_line(game_, rating_)
                                        : std::vector{facts_};
    keep_line(line);
    const bool looks_weak = value_ == Value::Unknown && is_worse();
    reason_.explanation = looks_weak ? why_it_looks_weak(shape_, line) : what_it_is_good_for(line);
    for (const Facts& step : line) {
      reason_.explanation.narration.push_back(MoveWords(shape_, step).step());
    }
  }

  [[nodiscard]] Explanation what_it_is_good_for(const std::vector<Facts>& line) const {
    if (stops_fork() && facts_.blocked() == nullptr && facts_.blocked_threes().empty()) {
      const Prospects& faced = facts_.faced();
      if (!facts_.threats().empty()) {
        return words_.of_mover(
            says::outruns_fork,
            lines_of(facts_.mover, {&facts_.threats()[0].line, 1}) + cell_of(faced.forks.front()));
      }
      return words_.of_mover(says::stops_fork, lines_of(other(facts_.mover), faced.fork_lines));
    }
    const std::vector<Explanation> effects = words_.effects();
    // In the opening nearly any move gets ready for a fork, and the kind of cell matters more.
    if (value_ == Value::Draw && is_opening(game_) &&
        (effects.empty() || effects[0].sentence.is(says::threatens_fork))) {
      const CellKind kind = OpeningRules{facts_.on_wheel}.kind_of(facts_.move.to());
      return words_.of_mover(*kind_taken[static_cast<std::size_t>(kind)]);
    }
    const bool is_forcing = facts_.blocked() != nullptr || !facts_.blocked_threes().empty() ||
                            !facts_.threats().empty();
    if (const auto threat = is_forcing ? std::nullopt : threat_behind_most_losses()) return *threat;
    if (!effects.empty()) return effects.front();
    if (value_ == Value::Draw) return words_.of_mover(says::holds);
    if (const auto reason = why_it_looks_good(game_, line, ratings_)) return *reason;
    const bool is_first = facts_.move == ratings_.front().move;
    return words_.small_gain().value_or(words_.of_mover(is_first ? says::looks_best : says::plays));
  }

  // In ultimate each move has a threat of its own, in the board to which it sends.
  [[nodiscard]] std::optional<Explanation> threat_behind_most_losses() const {
    const auto loses = [](const Rating& each) { return each.evaluation.value == Value::Loss; };
    if (value_ != Value::Unknown || facts_.boards ||
        2 * std::count_if(ratings_.begin(), ratings_.end(), loses) <= std::ssize(ratings_)) {
      return std::nullopt;
    }
    // The worst move does nothing about it.
    const Plan plan = plan_of(game_, ratings_.back(), detail_.budget);
    if (plan.steps.size() < 2) return std::nullopt;
    return attack_in(plan, words_, says::meets_attack);
  }

  void explain_missed_win() {
    const Plan missed = plan_of(game_, best_, detail_.budget);
    std::vector<NarratedMove> narration = std::move(reason_.explanation.narration);
    reason_.explanation = what_it_misses(shape_, facts_, missed);
    if (detail_.keeps_secret) reason_.explanation.annotations = {};
    shows_missed_win_ = !detail_.keeps_secret && value_ != Value::Loss;
    reason_.explanation.narration =
        shows_missed_win_ ? narrate(shape_, missed) : std::move(narration);
  }

  // The rest.

  void say(const Phrasing& phrasing, Move other = {}) {
    reason_.whole.push_back({&phrasing, shape_, facts_.mover, facts_.move, other});
  }

  void say_effects() {
    const Sentence& main = reason_.explanation.sentence;
    reason_.whole = {main};
    if (shows_missed_win_ && !facts_.outcome) return;
    std::vector<Explanation> effects = words_.effects();
    // A main sentence whose picture has an effect's lines has told of that effect.
    const auto is_told = [&](const Explanation& effect) {
      const std::vector<Threat>& shown = reason_.explanation.annotations.threats;
      const auto is_shown = [&](const Threat& line) { return contains(shown, line); };
      const std::vector<Threat>& lines = effect.annotations.threats;
      return (effect.sentence.phrasing == main.phrasing && effect.sentence.board == main.board) ||
             (!lines.empty() && std::all_of(lines.begin(), lines.end(), is_shown));
    };
    if (const auto handover = words_.handover()) effects.push_back(*handover);
    for (const Explanation& effect : effects) {
      if (!is_told(effect)) reason_.whole.push_back(effect.sentence);
    }
  }

  // The middle of a long plan is left out.
  void say_plan() {
    constexpr std::size_t at_each_end = 3;
    if (!tells_plan_ && !shows_missed_win_) return;
    if (shows_missed_win_) say(says::this_was_the_way);
    const std::vector<NarratedMove>& steps = reason_.explanation.narration;
    for (std::size_t i = shows_missed_win_ ? 0 : 1; i < steps.size(); ++i) {
      if (i == at_each_end && steps.size() > (2 * at_each_end) + 1) {
        say(says::some_moves_later);
        i = steps.size() - at_each_end;
      }
      reason_.whole.push_back(steps[i].sentence);
    }
  }

  // A move that is only estimated may win too, so it is not said to have let the win go.
  void say_the_win() {
    if (value_ != Value::Unknown) return say(says::could_have_won, best_.move);
    reason_.whole.push_back({&says::forces_win, shape_, facts_.mover, best_.move});
  }

  void say_what_was_better() {
    if (detail_.keeps_secret || detail_.is_right) return;
    if (lets_win_go() && !shows_missed_win_) say_the_win();
    if (!is_opening(game_)) return;
    const OpeningRules rules = opening_rules(ratings_, facts_.on_wheel);
    if (is_worse() && rules.right.empty()) say(says::was_right, best_.move);
    if (!is_worse() && (value_ != Value::Draw || facts_.blocked() != nullptr)) return;
    for (const CellKind kind : is_worse() ? rules.right : rules.losing) {
      if (kind != CellKind::Rim) {
        say(*(is_worse() ? kind_was_right : kind_loses)[static_cast<std::size_t>(kind)]);
      }
    }
  }

  void say_worth() {
    if (facts_.outcome) return;
    if (facts_.nobody_can_win) say(says::nobody_can_win);
    for (const Sentence& sentence : worth_in_words(game_, rating_.evaluation)) {
      reason_.whole.push_back(sentence);
    }
    if (facts_.repetition_near && rating_.evaluation.plies > 2) say(says::may_repeat);
  }

  const Game& game_;
  Shape shape_;
  const std::vector<Rating>& ratings_;
  const Rating& rating_;
  Value value_;
  const Rating& best_;
  Detail detail_;
  Facts facts_;
  MoveWords words_;
  Reason reason_;
  bool tells_plan_ = false;
  bool shows_missed_win_ = false;
};

}  // namespace

Reason explain(const Game& game, Move move, const std::vector<Rating>& ratings, Detail detail) {
  return Explainer(game, move, ratings, detail).run();
}

Reason explain(const Game& game, Move move, const Limits& limits) {
  game.state().require_legal(move);
  Budget budget(limits);
  const std::vector<Rating> ratings = rate_moves(game, budget, 0.8);
  return explain(game, move, ratings, {&budget});
}

}  // namespace ttt
