// A game with a wrong input or a restart must end as a clean one does.
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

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
             const bool has_it = contains(each.ending.said, line);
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

Verdict compare_ending(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (evidence.is_ambiguous(game)) return Verdict::pass();
  const auto differs = [&](const std::string& expected) {
    const Turn& turn = game.last_turn();
    return Verdict::fail(
        Witness::runs_differ(reader, game.account(*turn.step, evidence.on(turn.after, expected),
                                                  what_it_did(game.ending.said, turn.output()))));
  };
  if (has_stopped_unlike_clean_games(game, evidence)) return differs(tr("The game goes on."));
  if (announces_both_winners(game, evidence)) return differs(tr("It announces one result."));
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

}  // namespace ttt::classroom
