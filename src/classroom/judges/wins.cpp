// `wins` and `stops`.
#include "base/message.hpp"
#include "classroom/judges/endings.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

using Kind = Ending::Kind;

// It may look for a line only when both have moved, and so announce the win after the next move.
bool announces_late(const PlayedGame& game, const Evidence& evidence) {
  const auto is_announced = [&](const PlayedGame& each) {
    return each.ending.kind == Kind::Win && each.ending.winner == game.ending.winner &&
           !each.ending.said.empty();
  };
  const auto is_result = [&](const std::string& line) { return !evidence.is_usual(line); };
  return game.grid().marks() < cell_count - 2 &&
         any_line(game.move_after_end->output.text, is_result) &&
         !evidence.any_clean_game(is_announced);
}

bool is_overlooked(const PlayedGame& game, const Evidence& evidence) {
  return game.ending.kind == Kind::Win && game.move_after_end != nullptr &&
         game.ending.is_silent() && !announces_late(game, evidence);
}

Verdict test_false_win(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  const Ending& ending = game.ending;
  const bool has_ended = game.last_turn().output().state == Output::State::Ended;
  if (says_like_a_tie(ending, evidence) || is_won_in_last_cell(game)) return Verdict::unreached();
  const Witness::Account account =
      ending_account(game, evidence, tr("Nobody has a line, so the game goes on."));
  // Two marks cannot be taken for a line, so that stop has another cause.
  if (last_board(game).marks() > 2 && says_like_a_win(ending, evidence) &&
      (has_ended || evidence.count(Kind::Tie) > 0 || any_line(ending.said, read_claim))) {
    return Verdict::fail(Witness::runs_alike(reader, account));
  }
  return Verdict::doubt(account, "It stopped before the end.");
}

// After the end it asks for a move, and after that shows the old board and asks again.
bool asks_on(const PlayedGame& game) {
  const auto is_at_move = [&](const Output& output) {
    return output.prompt == Output::Prompt::ForMove && !output.boards.empty() &&
           output.boards.back() == game.grid();
  };
  return is_at_move(game.output()) && !game.probes.empty() &&
         is_at_move(game.probes.back()->output);
}

}  // namespace

Verdict test_wins(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (game.ending.kind == Kind::Early) return test_false_win(game, evidence, reader);
  if (game.ending.kind != Kind::Win) return Verdict::unreached();
  Witness::Account account = ending_account(game, evidence, who_has_won(game, evidence));
  if (has_broken_down_in_silence(game) && game.ending.said.empty()) {
    return Verdict::fail(Witness::breakdown(account));
  }
  if (is_overlooked(game, evidence)) {
    account.got = tr("It did not notice, and played on.");
    return Verdict::fail(Witness::impossible_board(reader, account));
  }
  // What it said may be about a line that its computer then made.
  const Turn& turn = game.last_turn();
  if (game.move_after_end == turn.step && turn.odd && turn.odd->has_line(other(turn.mark))) {
    return Verdict::doubt(
        account, "Its computer made a line too, and we could not tell whether it saw ours.");
  }
  const bool may_go_on = game.move_after_end != nullptr
                             ? !announces_late(game, evidence)
                             : game.output().prompt == Output::Prompt::ForMove;
  if (!game.ending.said.empty() || !may_go_on) return Verdict::pass();
  return Verdict::doubt(account, "We could not tell whether it saw the line.");
}

Verdict test_stops(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  const Ending& ending = game.ending;
  if (ending.kind == Kind::None || ending.kind == Kind::Early || is_overlooked(game, evidence)) {
    return Verdict::unreached();
  }
  Witness::Account account = ending_account(game, evidence, tr("The game is over, and stops."));
  const Output& output = game.last_turn().output();
  if (const Step* step = game.move_after_end) {
    const bool is_ours = step != game.last_turn().step;
    return Verdict::fail(Witness::impossible_board(
        reader, game.account(*step, account.expected,
                             is_ours ? tr("It took another move.")
                                     : tr("Its computer played on after the game was won."))));
  }
  if (ending.said.empty() &&
      (output.has_broken_down() || output.prompt == Output::Prompt::ForMove)) {
    return Verdict::unreached();
  }
  if (output.has_broken_down()) return Verdict::fail(Witness::breakdown(account));
  if (asks_on(game)) {
    account.got = tr("It goes on asking for a move.");
    return Verdict::fail(Witness::runs_alike(reader, account));
  }
  const auto is_new_game = [](const ShownBoard& board) { return board.marks() <= 3; };
  const auto is_unsettled = [&](const Output& each) {
    return each.prompt == Output::Prompt::ForMove &&
           std::none_of(each.boards.begin(), each.boards.end(), is_new_game);
  };
  if (is_unsettled(output) && !game.probes.empty() && is_unsettled(game.probes.back()->output)) {
    return Verdict::doubt(account, "It seems to go on asking for a move.");
  }
  // A full board would take no move anyway.
  return ending.kind == Kind::Win ? Verdict::pass() : Verdict::unreached();
}

Verdict judge_wins(const Evidence& evidence) {
  const std::set<std::pair<Mark, int>> lines = evidence.won_lines();
  Verdict verdict = judge_clean_games(
      test_wins, evidence,
      cat("Our games ended with ", lines.size(), " of the 16 lines of the two sides",
          evidence.seats().has_computer ? ", as its computer allowed." : "."),
      "No game came to a win.");
  if (verdict.has_passed() && lines.size() < 2 * board_lines.size() &&
      !evidence.seats().has_computer) {
    return Verdict::unreached("We could not try every line.");
  }
  return verdict;
}

Verdict judge_stops(const Evidence& evidence) {
  // An overlooked line costs `wins` alone.
  const GameTest test = [](const PlayedGame& game, const Evidence& all, Calibration reader) {
    const bool is_charged = game.ending.is_win() && game.move_after_end == game.last_turn().step &&
                            judge_wins(all).has_failed();
    return is_charged ? Verdict::unreached() : test_stops(game, all, reader);
  };
  Verdict verdict =
      judge_clean_games(test, evidence,
                        cat("We tried another move after each end",
                            evidence.seats().is_clicked ? ", and 0.3 s after a win." : "."),
                        "We saw no win that it noticed.");
  if (!verdict.has_passed() || !evidence.seats().is_clicked) return verdict;
  Verdict hasty = Verdict::unreached("We could not try a click right after a win.");
  for (const Transcript* transcript : evidence.transcripts(Purpose::Haste)) {
    const PlayedGame game = evidence.first_game(*transcript);
    if (game.ending.kind != Kind::Win || (game.probes.empty() && game.output().is_waiting())) {
      continue;
    }
    if (game.move_after_end == nullptr) hasty.merge(verdict);
    if (game.move_after_end == nullptr || judge_wins(evidence).has_failed()) continue;
    hasty.merge(Verdict::fail(Witness::impossible_board(
        *evidence.calibration(),
        game.account(*game.move_after_end,
                     evidence.on(game.grid(), tr("The game is over, and stops.")),
                     tr("It took a click that came 0.3 s after the win.")))));
  }
  return hasty;
}

}  // namespace ttt::classroom
