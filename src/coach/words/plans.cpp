#include "coach/words/plans.hpp"

#include <algorithm>

#include "coach/words/effects.hpp"

namespace ttt {
namespace {

// The fork, if it is near enough to be seen on the board as it stands.
std::optional<Annotations> near_fork(const Plan& plan) {
  if (!plan.fork || *plan.fork > plan.first_attack() + 2) return std::nullopt;
  const Facts& step = plan.steps[*plan.fork];
  const Annotations picture = fork_of(step) + cell_of(step.move);
  // Its lines may rest on a mark that the attacker places on the way.
  const bool is_later = *plan.fork > plan.first_attack() && plan.first_attack() > 0;
  return is_later ? picture + cell_of(plan.steps[plan.first_attack()].move) : picture;
}

Explanation why_it_loses_at_once(Shape shape, const Facts& move, const Facts& reply) {
  const MoveWords words(shape, move);
  const WinningMove win{reply.move, reply.made};
  const Annotations picture = wins_of(reply.mover, {&win, 1});
  const int cell = reply.move.to();
  if (move.vanished == cell || move.move.from() == cell) {
    return words.of_opponent(says::opens_line, picture);
  }
  if (shape.falls && cell == move.move.to() - shape.columns) {
    return words.of_opponent(says::opens_cell_above, picture);
  }
  return words.of_opponent(move.faced().wins_on(cell) ? says::ignores_line : says::lets_win,
                           picture);
}

// A step of the loser's, who answers the step before it.
NarratedMove defence(Shape shape, const Plan& plan, std::size_t index) {
  const Facts& facts = plan.steps[index];
  const MoveWords words(shape, facts);
  const auto step = [&](const Phrasing& phrasing, Annotations picture = {},
                        std::optional<int> cell = {}) {
    Sentence sentence = words.of_mover(phrasing).sentence;
    sentence.other = Move::place(cell.value_or(facts.move.to()));
    return NarratedMove{facts.move, sentence, std::move(picture)};
  };
  const std::vector<WinningMove>& faced = facts.faced().wins;
  const Annotations dangers = wins_of(plan.winner, facts.left().wins);
  // Where a piece can cover another, a line may be blocked on any of its cells.
  const bool covers = shape.pieces == Pieces::Sizes;
  if (const WinningMove* win = facts.blocked()) {
    if (covers) return words.step();
    const Annotations blocked = lines_of(plan.winner, {&win->line, 1});
    if (faced.size() > 1) return step(says::can_block_only_one, blocked + dangers);
    return step(dangers.cells.empty() ? says::must_block : says::block_opens_another,
                blocked + dangers);
  }
  if (plan.ending != Ending::Unknown && index == plan.decisive_step + 1) {
    if (facts.vanished == plan.steps.back().move.to()) {
      return step(says::mark_vanishes, dangers, facts.vanished);
    }
    if (plan.ending == Ending::OutOfReach && shape.slides && !covers) {
      return step(says::cannot_block, dangers);
    }
    if (plan.ending == Ending::MustGiveWay) return step(says::must_give_way, dangers);
  }
  const std::optional<Replies>& replies = plan.steps[index - 1].replies;
  if (replies && replies->safe.size() == 1) return step(says::must_play);
  return facts.blocked_threes().empty() ? step(says::tries) : words.step();
}

}  // namespace

Explanation why_it_wins(Shape shape, const Plan& plan) {
  const Facts& move = plan.steps.front();
  const MoveWords words(shape, move);
  const std::vector<Explanation> effects = words.effects();
  const bool is_block = move.blocked() != nullptr || !move.blocked_threes().empty();
  const bool is_squeeze = move.replies && move.replies->safe.empty();
  if (!effects.empty() && (move.outcome || is_block || is_squeeze || plan.fork == 0U)) {
    return effects.front();
  }
  if (const std::span<const WinningMove> threats = move.threats(); !threats.empty()) {
    const Annotations threat = wins_of(move.mover, threats);
    if (!near_fork(plan)) return words.of_mover(says::attacks_with_threat, threat);
    return words.of_mover(says::sets_up_fork, lines_of(move.mover, {&threats[0].line, 1}) +
                                                  cell_of(plan.steps[*plan.fork].move));
  }
  if (const std::vector<Line> threes = move.new_threes(); !threes.empty()) {
    return words.of_mover(says::attacks_with_three, lines_of(move.mover, threes));
  }
  return words.of_mover(says::forces_win);
}

Explanation why_it_loses(Shape shape, const Plan& plan) {
  const Facts& move = plan.steps.front();
  const MoveWords words(shape, move);
  if (move.outcome) return words.effects().front();
  if (move.replies) return words.of_opponent(says::lets_take_safe_cells);
  if (plan.ending == Ending::AtOnce) return why_it_loses_at_once(shape, move, plan.steps[1]);
  if (!move.left().open_threes.empty() && move.threats().empty()) {
    return words.of_opponent(says::ignores_three,
                             lines_of(plan.winner, move.left().open_threes, 1));
  }
  if (const std::optional<Annotations> fork = near_fork(plan)) {
    return words.of_opponent(says::lets_fork, *fork);
  }
  if (plan.steps.size() == 1) return words.of_opponent(says::lets_attack);
  // A slide has named two cells already.
  return attack_in(plan, words, move.move.is_slide() ? says::lets_attack : says::lets_attack_at);
}

Explanation attack_in(const Plan& plan, const MoveWords& words, const Phrasing& phrasing) {
  const Facts& reply = plan.steps[1];
  Explanation attack = words.of_opponent(phrasing, fork_of(reply) + cell_of(reply.move));
  attack.sentence.other = Move::place(reply.move.to());
  return attack;
}

Explanation why_it_is_in_vain(Shape shape, const Plan& plan, bool is_best) {
  const Facts& move = plan.steps.front();
  const MoveWords words(shape, move);
  const std::vector<WinningMove>& faced = move.faced().wins;
  const WinningMove* blocked = move.blocked();
  const auto stays = [&](const WinningMove& win) { return move.left().wins_on(win.move.to()); };
  if (const auto left = std::find_if(faced.begin(), faced.end(), stays);
      blocked != nullptr && left != faced.end()) {
    const auto is_third = [&](const WinningMove& win) {
      return win.move.to() != blocked->move.to() && win.move.to() != left->move.to();
    };
    if (std::none_of(faced.begin(), faced.end(), is_third)) {
      return words.of_opponent(says::blocks_one_of_two, lines_of(plan.winner, {&blocked->line, 1}) +
                                                            wins_of(plan.winner, {&*left, 1}));
    }
  }
  const std::vector<Line> lines =
      blocked != nullptr ? std::vector<Line>{blocked->line} : move.blocked_threes();
  if (!lines.empty()) {
    return words.of_opponent(says::blocks_in_vain, lines_of(plan.winner, lines, 1));
  }
  if (is_best) return words.of_opponent(says::is_best_try);
  if (plan.ending == Ending::AtOnce) return why_it_loses(shape, plan);
  return words.of_opponent(says::changes_nothing);
}

Explanation what_it_misses(Shape shape, const Facts& played, const Plan& missed) {
  const MoveWords words(shape, played);
  if (played.misses_win()) {
    return words.of_mover(
        says::misses_win_in_one,
        wins_of(played.mover, std::span(played.before[played.mover].wins).first(1)));
  }
  const std::optional<Annotations> fork = near_fork(missed);
  return fork ? words.of_mover(says::misses_fork, *fork) : words.of_mover(says::misses_win);
}

std::vector<NarratedMove> narrate(Shape shape, const Plan& plan) {
  std::vector<NarratedMove> steps;
  for (const Facts& facts : plan.steps) {
    const bool is_defence = !steps.empty() && facts.mover != plan.winner && !facts.outcome;
    steps.push_back(is_defence ? defence(shape, plan, steps.size())
                               : MoveWords(shape, facts).step());
  }
  return steps;
}

}  // namespace ttt
