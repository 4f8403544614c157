#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

template <Purpose purpose>
Verdict judge_refusals(const Evidence& evidence) {
  return judge_wrong_inputs(evidence, purpose);
}

// Against a computer the same game cannot be played to order, so one with the same line must do.
bool ends_alike(const PlayedGame& one, const PlayedGame& another) {
  const Ending& ending = one.ending;
  return ending.kind == another.ending.kind && ending.winner == another.ending.winner &&
         (ending.kind != Ending::Kind::Win ||
          one.grid().line_of(ending.winner) == another.grid().line_of(ending.winner));
}

bool has_stopped_unlike_clean_games(const PlayedGame& game, const Evidence& evidence) {
  if (game.ending.kind != Ending::Kind::Early || evidence.count(Ending::Kind::Early) > 0) {
    return false;
  }
  const Lines& said = game.ending.said;
  const auto is_result = [&](const std::string& line) {
    return evidence.is_win_line(line) || evidence.is_tie_line(line);
  };
  const Turn& turn = game.last_turn();
  return std::any_of(said.begin(), said.end(), is_result) ||
         (turn.is_shown && !turn.is_deduced && turn.output().state == Output::State::Ended);
}

// As when a function that asks again calls itself, and then goes on. It says more than any clean
// game does, and part of that is what all the other side's wins say, and none of this side's.
bool announces_both_winners(const PlayedGame& game, const Evidence& evidence) {
  const std::vector<PlayedGame>& clean = evidence.clean_games();
  const auto is_other_sides = [&](const std::string& line) {
    return evidence.count(Ending::Kind::Win, line) > 1 &&
           std::all_of(clean.begin(), clean.end(), [&](const PlayedGame& each) {
             const bool has_it =
                 std::count(each.ending.said.begin(), each.ending.said.end(), line) > 0;
             return each.ending.kind != Ending::Kind::Win ||
                    has_it == (each.ending.winner != game.ending.winner);
           });
  };
  const Lines& said = game.ending.said;
  const auto says_less = [&](const PlayedGame& each) {
    return each.ending.said.size() < said.size();
  };
  return game.ending.is_win() && game.transcript->purpose != Purpose::SecondGame &&
         std::all_of(clean.begin(), clean.end(), says_less) &&
         std::any_of(said.begin(), said.end(), is_other_sides);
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

Verdict compare_ending(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (evidence.is_ambiguous(game)) return Verdict::pass();
  if (has_stopped_unlike_clean_games(game, evidence)) {
    const Turn& turn = game.last_turn();
    return Verdict::fail(Witness::runs_differ(
        reader, game.account(*turn.step, "The game goes on: " + evidence.picture(turn.after),
                             what_it_did(game.ending.said, turn.output()))));
  }
  if (announces_both_winners(game, evidence)) {
    const Turn& turn = game.last_turn();
    return Verdict::fail(Witness::runs_differ(
        reader, game.account(*turn.step, "It announces one result: " + evidence.picture(turn.after),
                             what_it_did(game.ending.said, turn.output()))));
  }
  const bool has_twin =
      game.ending.kind == Ending::Kind::Early || !evidence.seats().has_computer ||
      evidence.any_clean_game([&](const PlayedGame& each) { return ends_alike(game, each); });
  for (const GameTest test : {test_wins, test_winner, test_last_move, test_tie, test_stops}) {
    Verdict verdict = test(game, evidence, reader);
    if (verdict.has_failed() && has_twin &&
        !judge_clean_games(test, evidence, "", "").has_failed()) {
      return verdict;
    }
  }
  return Verdict::pass();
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
      {"runs", "Compiles, starts, and takes a first move", nullptr},
      {"board", "Shows every move in its cell", judge_board},
      {"turns", "Alternates the sides", judge_turns},
      {"wins", "Sees each of the eight lines, for both sides, and nothing else", judge_wins},
      {"winner", "Names the right winner", judge_winner},
      {"last-move", "Counts a win on the ninth move as a win", judge_last_move},
      {"tie", "Announces a tie, and never while someone can still win", judge_tie},
      {"stops", "Takes no move after the end", judge_stops},
      {"taken-cell", "Refuses a taken cell, and the same side moves again",
       judge_refusals<Purpose::TakenCell>},
      {"out-of-range", "Refuses a cell just past either end", judge_refusals<Purpose::OutOfRange>},
      {"junk", "Refuses letters, and an empty line", judge_refusals<Purpose::Junk>},
      {"again", "Starts clean, if it offers another game", judge_again},
      {"computer", "Has an opponent that makes one legal move a turn", judge_computer},
      {"unbeatable", "Has an opponent that cannot be beaten", nullptr}};
  return criteria;
}

}  // namespace ttt::classroom
