// The judges. Each is a pure function of the evidence. docs/grading.md says what each asks.
#pragma once

#include "classroom/judges/evidence.hpp"

namespace ttt::classroom {

using Judge = Verdict (*)(const Evidence&);

// What one game shows of one criterion. One that shows nothing gives Verdict::unreached().
using GameTest = Verdict (*)(const PlayedGame&, const Evidence&, Calibration);

Verdict test_board(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_turns(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_computer(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_wins(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_winner(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_last_move(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_tie(const PlayedGame& game, const Evidence& evidence, Calibration reader);
Verdict test_stops(const PlayedGame& game, const Evidence& evidence, Calibration reader);

// A crash or a hang at a legal move in mid-game. That needs no calibration.
Verdict test_breakdown(const PlayedGame& game, const Evidence& evidence);

// Over all clean games. `tried` is for a pass, and `unreached` for when no game shows anything.
Verdict judge_clean_games(GameTest test, const Evidence& evidence, const std::string& tried,
                          const std::string& unreached);

// A failure if `game`, which was special in some way, ends wrongly though a clean game that ends
// alike does not.
Verdict compare_ending(const PlayedGame& game, const Evidence& evidence, Calibration reader);

Verdict judge_board(const Evidence& evidence);
Verdict judge_turns(const Evidence& evidence);
Verdict judge_computer(const Evidence& evidence);
Verdict judge_wins(const Evidence& evidence);
Verdict judge_winner(const Evidence& evidence);
Verdict judge_last_move(const Evidence& evidence);
Verdict judge_tie(const Evidence& evidence);
Verdict judge_stops(const Evidence& evidence);
Verdict judge_again(const Evidence& evidence);

// Whether the moves of one clean game, which is not in `evidence`, keep to the rules.
Verdict judge_moves(const Transcript& transcript, const Evidence& evidence);

// For the three kinds of wrong input, and for one run with some.
Verdict judge_wrong_inputs(const Evidence& evidence, Purpose purpose);
Verdict test_wrong_inputs(const Transcript& transcript, const Evidence& evidence);

// Whether its restart has led to a game.
bool has_second_game(const Transcript& transcript, const Evidence& evidence);

struct Criterion {
  std::string_view name;
  std::string_view demand;  // "Announces a tie, ..."
  // None for `runs`, `unbeatable` and `two-players`, which are judged in other ways.
  Judge judge;
};

// These are judged only where a rubric names them.
inline bool is_on_request(std::string_view criterion) {
  return criterion == "unbeatable" || criterion == "two-players";
}

// A page or a window cannot have these.
inline bool is_about_typing(std::string_view criterion) {
  return criterion == "junk" || criterion == "out-of-range";
}

// In the order of the reports.
const std::vector<Criterion>& all_criteria();

}  // namespace ttt::classroom
