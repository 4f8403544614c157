// The Planner's games with a wrong input, a restart or a hurried click.
#include "base/contains.hpp"
#include "classroom/planner/planner.hpp"

namespace ttt::classroom {
namespace {

// Each once. Twice in one turn, an input that passes the turn would give it back.
template <class Input>
std::vector<Input> all_in_one(const std::vector<std::vector<Input>>& parts) {
  std::vector<Input> all;
  for (const std::vector<Input>& part : parts) {
    for (const Input& input : part) {
      if (!contains(all, input)) all.push_back(input);
    }
  }
  return all;
}

}  // namespace

constexpr int tries_for_a_long_game = 8;

void Planner::play_special_games() {
  if (!evidence().calibration()) return;
  for (const Purpose purpose : {Purpose::TakenCell, Purpose::OutOfRange, Purpose::Junk}) {
    if (purpose == Purpose::TakenCell || !mode_->is_clicked) try_wrong_inputs(purpose);
  }
  try_second_games();
  if (mode_->is_clicked) try_haste();
}

// A long game shows whether a refused move is counted, and a win whether it is still noticed.
void Planner::try_wrong_inputs(Purpose purpose) {
  // A cell of each side, for each side; or else each wrong input once.
  std::vector<std::vector<WrongInput>> parts = {{{.turn = 1}},
                                                {{.turn = 2}},
                                                {{.turn = 3, .index = 1}},
                                                {{.turn = 4, .index = 1}},
                                                {{.turn = 8}}};
  if (purpose != Purpose::TakenCell) {
    parts.resize(std::max<std::size_t>(
        (purpose == Purpose::Junk ? mode_->junk : mode_->out_of_range)(0).size(), 2));
    for (std::size_t index = 0; index < parts.size(); ++index) {
      parts[index] = {{.turn = index, .index = index}};
    }
  }
  // Many ask again only once, or check less when they do.
  const std::size_t singles = parts.size();
  parts.push_back({{.turn = 1, .index = 1}, {.turn = 1}});
  if (purpose != Purpose::TakenCell &&
      judge_wrong_inputs(evidence(), Purpose::TakenCell).has_passed()) {
    for (const std::size_t index : {0, 1}) {
      parts.push_back(
          {{.turn = 2 + index, .is_taken_cell = true}, {.turn = 2 + index, .index = index}});
    }
  }

  // Most programs are right, and one run shows that. For the others, each part is tried alone.
  Plan all{purpose, course_like(ninth_move_script)};
  all.wrong_inputs = all_in_one(parts);
  all.trial = ++trials_;
  if (!add_with_wrong_inputs(all)) {
    drop_last();
    for (const std::vector<WrongInput>& part : parts) {
      all.way = std::max(
          all.way, try_each_way({purpose, all.first, {}, part, part.size() > 1 ? all.way : 0}));
      if (judge_wrong_inputs(evidence(), purpose).has_failed()) return;
    }
    // Only several together may show that they are counted. Many in a row may end a game by design.
    all.wrong_inputs.resize(singles);
    if (all.way == 0) add_with_wrong_inputs(all);
  } else if (is_thorough_) {
    // So many may have carried its count of moves past nine, unseen.
    try_each_way({purpose, all.first, {}, parts[0]});
  }
  if (is_thorough_) {
    try_each_way({purpose, course_like(first_wins_script), {}, {{.turn = before_a_win}}});
  }
}

// Returns the last way that it has tried.
std::size_t Planner::try_each_way(Plan plan) {
  plan.trial = ++trials_;
  while (!add_with_wrong_inputs(plan) && plan.way + 1 < ways_) ++plan.way;
  return plan.way;
}

// A computer may cut short a game that was meant to be long.
bool Planner::add_with_wrong_inputs(const Plan& plan) {
  for (int tries = 1;; ++tries) {
    const Transcript& transcript = add(plan);
    const Evidence all = evidence();
    const Verdict verdict = test_wrong_inputs(transcript, all);
    const bool has_passed = verdict.has_passed();
    const PlayedGame game = all.first_game(transcript);
    const bool is_short = mode_->has_computer && plan.first.goals.contains(Goal()) &&
                          all.count(Ending::Kind::Tie) > 0 && game.ending.kind == Ending::Kind::Win;
    const bool has_no_board =
        !game.turns.empty() && game.turns.back().is_deduced && !game.turns.back().is_shown;
    const bool is_void = has_passed ? is_short
                                    : has_no_board || (verdict.is_unreached() && plan.way > 0 &&
                                                       mode_->has_computer);
    if (!is_void || tries == tries_for_a_long_game) return has_passed;
    drop_last();
  }
}

// Who has won the first game may decide who starts the second, and whose win that is.
void Planner::try_second_games() {
  std::optional<std::size_t> good_way;
  Plan plan{Purpose::SecondGame, course_like(first_wins_script), course_like(first_wins_script)};
  const auto try_way = [&] {
    const Transcript& transcript = add(plan);
    if (!good_way && has_second_game(transcript, evidence())) good_way = plan.way;
  };
  try_way();
  // All that it offers has to work.
  while (++plan.way < restarts_.size()) {
    if (!good_way || restarts_[plan.way].is_offered) try_way();
  }
  if (!good_way || !is_thorough_) return;
  add({Purpose::SecondGame,
       course_like(second_wins_script),
       course_like(tie_script),
       {},
       *good_way});
  add({Purpose::SecondGame,
       course_like(tie_script),
       course_like(second_wins_script),
       {},
       *good_way});
}

// A click right after each side's win, and one while the computer pauses.
void Planner::try_haste() {
  for (const std::size_t script : {first_wins_script, second_wins_script}) {
    add({Purpose::Haste, course_like(script)});
  }
  if (mode_->has_computer) add({Purpose::Haste, {{1, 6}}});
}

}  // namespace ttt::classroom
