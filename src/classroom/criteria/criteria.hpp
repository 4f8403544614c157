// The criteria that are judged by playing. docs/grading.md says what each asks.
#pragma once

#include "classroom/criteria/evidence.hpp"

namespace ttt::classroom {

std::optional<Verdict> test_board(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_turns(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_computer(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_wins(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_winner(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_last_move(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_tie(const GameLog& game, const Evidence& evidence);
std::optional<Verdict> test_stops(const GameLog& game, const Evidence& evidence);

// The first of those that `game` fails, though no ordinary game did. So the fault lies with what
// was special about it.
std::optional<Verdict> new_failure(const GameLog& game, Evidence& evidence);

// Whether it calls this tie a win, though it knows other ties.
bool is_false_win(const Ending& ending, const Evidence& evidence);

Verdict judge_wins(Evidence& evidence);
Verdict judge_taken_cell(Evidence& evidence);
Verdict judge_out_of_range(Evidence& evidence);
Verdict judge_junk(Evidence& evidence);
Verdict judge_again(Evidence& evidence);

struct Criterion {
  std::string_view name;
  std::string_view demand;      // "Announces a tie, ..."
  Verdict (*judge)(Evidence&);  // None for `runs` and `unbeatable`, which are judged in other ways.
};

// In the order of the reports.
const std::vector<Criterion>& all_criteria();

}  // namespace ttt::classroom
