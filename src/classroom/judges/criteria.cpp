#include "classroom/judges/criteria.hpp"

#include "base/message.hpp"

namespace ttt::classroom {
namespace {

template <Purpose purpose>
Verdict judge_refusals(const Evidence& evidence) {
  return judge_wrong_inputs(evidence, purpose);
}

}  // namespace

Verdict judge_clean_games(GameTest test, const Evidence& evidence, const std::string& tried,
                          const std::string& unreached) {
  const std::optional<Calibration> reader = evidence.calibration();
  if (!reader) return Verdict::unreached(evidence.unread_cell());
  Verdict overall = Verdict::unreached(unreached);
  for (const PlayedGame& game : evidence.clean_games()) {
    overall.merge(test(game, evidence, *reader));
  }
  return overall.has_passed() ? Verdict::pass(tried) : overall;
}

Verdict judge_moves(const Transcript& transcript, const Evidence& evidence) {
  const PlayedGame game = evidence.first_game(transcript);
  Verdict verdict = test_breakdown(game, evidence);
  const std::optional<Calibration> reader = evidence.calibration();
  for (const GameTest test : {test_computer, test_board, test_wins, test_tie, test_stops}) {
    if (reader) verdict.merge(test(game, evidence, *reader));
  }
  if (verdict.has_failed() || !(verdict.is_unreached() || verdict.has_passed())) return verdict;
  return Verdict::unknown(reader ? "We could not follow its game." : evidence.unread_cell());
}

const std::vector<Criterion>& all_criteria() {
  static const std::vector<Criterion> criteria = {
      {"runs", msgid("Compiles, starts, and takes a first move"), nullptr},
      {"board", msgid("Shows every move in its cell"), judge_board},
      {"turns", msgid("Alternates the sides"), judge_turns},
      {"wins", msgid("Sees each of the eight lines, for both sides, and nothing else"), judge_wins},
      {"winner", msgid("Names the right winner"), judge_winner},
      {"last-move", msgid("Counts a win on the ninth move as a win"), judge_last_move},
      {"tie", msgid("Announces a tie, and never while someone can still win"), judge_tie},
      {"stops", msgid("Takes no move after the end"), judge_stops},
      {"taken-cell", msgid("Refuses a taken cell, and the same side moves again"),
       judge_refusals<Purpose::TakenCell>},
      {"out-of-range", msgid("Refuses a cell just past either end"),
       judge_refusals<Purpose::OutOfRange>},
      {"junk", msgid("Refuses letters, and an empty line"), judge_refusals<Purpose::Junk>},
      {"again", msgid("Starts clean, if it offers another game"), judge_again},
      {"computer", msgid("Has an opponent that makes one legal move a turn"), judge_computer},
      {"unbeatable", msgid("Has an opponent that cannot be beaten"), nullptr},
      {"two-players", msgid("Has a game for two people"), nullptr}};
  return criteria;
}

}  // namespace ttt::classroom
