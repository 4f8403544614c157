#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

constexpr const char* no_move = "We saw no move.";

Verdict judge_board(Evidence& evidence) { return evidence.judge(test_board, no_move); }

Verdict judge_turns(Evidence& evidence) {
  return evidence.judge(test_turns, "We saw no second move.");
}

Verdict judge_winner(Evidence& evidence) {
  return evidence.judge(test_winner, "We saw no win that it noticed.");
}

Verdict judge_last_move(Evidence& evidence) {
  return evidence.judge(test_last_move,
                        evidence.mode().has_computer && !evidence.is_failed(test_wins)
                            ? "Its computer allowed no win on the ninth move."
                            : "Other faults kept us from trying a win on the ninth move.");
}

Verdict judge_tie(Evidence& evidence) { return evidence.judge(test_tie, "No game came to a tie."); }

Verdict judge_stops(Evidence& evidence) {
  return evidence.judge(test_stops, "We saw no win that it noticed.");
}

Verdict judge_computer(Evidence& evidence) {
  if (!evidence.mode().has_computer && !evidence.is_failed(test_computer)) {
    return Verdict::absent_here();
  }
  return evidence.judge(test_computer, "We saw no move of its computer.");
}

}  // namespace

std::optional<Verdict> new_failure(const GameLog& game, Evidence& evidence) {
  for (const GameTest test : {test_board, test_turns, test_computer, test_wins, test_winner,
                              test_last_move, test_tie, test_stops}) {
    std::optional<Verdict> verdict = test(game, evidence);
    // A computer's rare slip could not be told from one that the special input caused.
    const bool may_be_chance = evidence.mode().has_computer && test == test_computer;
    if (verdict && verdict->has_failed() && !may_be_chance &&
        !evidence.fails_in_plain_game(test, game)) {
      return verdict;
    }
  }
  return std::nullopt;
}

const std::vector<Criterion>& all_criteria() {
  static const std::vector<Criterion> criteria = {
      {"runs", "Compiles, starts, and takes a first move", nullptr},
      {"board", "Shows every move in its cell", judge_board},
      {"turns", "Alternates the sides", judge_turns},
      {"wins", "Sees each of the eight lines, for both sides, and nothing else", judge_wins},
      {"winner", "Names the right winner", judge_winner},
      {"last-move", "Counts a win on the ninth move as a win", judge_last_move},
      {"tie", "Announces a tie, and never while someone can still win", judge_tie},
      {"stops", "Takes no move after the end", judge_stops},
      {"taken-cell", "Refuses a taken cell, and the same side moves again", judge_taken_cell},
      {"out-of-range", "Refuses a cell just past either end", judge_out_of_range},
      {"junk", "Refuses letters, and an empty line", judge_junk},
      {"again", "Starts clean, if it offers another game", judge_again},
      {"computer", "Has an opponent that makes one legal move a turn", judge_computer},
      {"unbeatable", "Has an opponent that cannot be beaten", nullptr}};
  return criteria;
}

}  // namespace ttt::classroom
