// `board`, `turns` and `computer`: what happens in the middle of a game.
#include "base/message.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

std::string one_reply() { return tr("The computer puts one mark in a free cell."); }

Statement our_move(const Turn& turn, const Evidence& evidence) {
  return evidence.on(turn.with_ours(),
                     tr("{side} appears in the chosen cell.", evidence.name_of(turn.mark)));
}

Verdict odd_board(const PlayedGame& game, const Evidence& evidence, Calibration reader,
                  const Statement& expected, const std::string& what) {
  const Turn& turn = game.turns.back();
  return Verdict::fail(Witness::impossible_board(
      reader, game.account(*turn.step, expected, evidence.on(*turn.odd, what))));
}

// At a legal move in mid-game. A cell that it has never taken may be one that we mistype.
bool has_broken_down(const PlayedGame& game, const Evidence& evidence) {
  return game.stop != nullptr && game.stop->output.has_broken_down() &&
         game.stop->kind == Step::Kind::Move && evidence.has_read(game.stop->cell) &&
         (game.turns.size() < 2 || game.turns.end()[-2].output().prompt != Output::Prompt::Other);
}

// A breakdown costs the criterion whose part was due.
bool is_charged_to(std::string_view criterion, const PlayedGame& game, const Evidence& evidence) {
  if (!has_broken_down(game, evidence)) return false;
  if (evidence.seats().has_computer) return criterion == "computer";
  return criterion == (game.turns.back().is_shown ? "turns" : "board");
}

// All that can be said without a calibrated reader.
Verdict judge_breakdowns(std::string_view criterion, const Evidence& evidence) {
  Verdict verdict = Verdict::unreached(evidence.unread_cell());
  for (const PlayedGame& game : evidence.clean_games()) {
    if (is_charged_to(criterion, game, evidence)) verdict.merge(test_breakdown(game, evidence));
  }
  return verdict;
}

// A click while the computer pauses. Its mark is on the first board after it.
Verdict test_haste(const Transcript& transcript, const Evidence& evidence, Calibration reader) {
  const PlayedGame game = evidence.first_game(transcript);
  if (transcript.steps.size() != 2 || game.turns.empty()) return Verdict::unreached();
  const Turn& first = game.turns[0];
  const Step& click = transcript.steps[1];
  for (const Mark mark : {first.mark, other(first.mark)}) {
    const ShownBoard taken = first.after.with(click.cell, mark);
    if (first.is_shown && !first.reply && !click.output.boards.empty() &&
        click.output.boards[0] == taken) {
      return Verdict::fail(Witness::impossible_board(
          reader,
          game.account(click, tr("It takes no click until its computer has moved."),
                       evidence.on(taken, tr("It took a click that came 0.3 s after yours.")))));
    }
  }
  return Verdict::unreached();
}

std::string in_games(const Evidence& evidence) {
  return cat(" in ", counted(std::ssize(evidence.clean_games()), "game"), '.');
}

}  // namespace

Verdict test_breakdown(const PlayedGame& game, const Evidence& evidence) {
  if (!has_broken_down(game, evidence)) return Verdict::unreached();
  const std::string expected = evidence.seats().has_computer
                                   ? one_reply()
                                   : tr("It shows the move, and the other side moves.");
  return Verdict::fail(
      Witness::breakdown(game.account(*game.stop, expected, what_it_did({}, game.stop->output))));
}

Verdict test_board(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (game.turns.empty()) return Verdict::unreached();
  const Turn& turn = game.turns.back();
  if (game.fault == Fault::WrongBoard) {
    return odd_board(
        game, evidence, reader, our_move(turn, evidence),
        turn.odd == turn.before ? tr("The move did not appear.") : tr("It showed another board."));
  }
  if (is_charged_to("board", game, evidence)) return test_breakdown(game, evidence);
  if (game.ending.kind != Ending::Kind::None) return Verdict::pass();
  if (game.fault || has_broken_down(game, evidence)) return Verdict::unreached();
  return Verdict::doubt(game.account(*turn.step, {}, what_it_did({}, turn.output())),
                        "We could not follow its boards.");
}

Verdict test_turns(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (game.turns.empty()) return Verdict::unreached();
  const Turn& turn = game.turns.back();
  if (game.fault == Fault::WrongMark) {
    return odd_board(game, evidence, reader, our_move(turn, evidence),
                     tr("It put {side} there.", evidence.name_of(other(turn.mark))));
  }
  if (is_charged_to("turns", game, evidence)) return test_breakdown(game, evidence);
  const bool has_alternated = game.ending.kind != Ending::Kind::None && game.grid().marks() > 4;
  return has_alternated ? Verdict::pass() : Verdict::unreached();
}

Verdict test_computer(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  if (!evidence.seats().has_computer) return Verdict::absent();
  if (is_charged_to("computer", game, evidence)) return test_breakdown(game, evidence);
  switch (game.fault.value_or(Fault::WrongBoard)) {
    case Fault::NoReply:
      return odd_board(game, evidence, reader, one_reply(), tr("It made no move."));
    case Fault::TwoReplies:
      return odd_board(game, evidence, reader, one_reply(), tr("It made two moves in one turn."));
    case Fault::Overwrote:
      return odd_board(game, evidence, reader, one_reply(), tr("It put its mark on one of yours."));
    default: break;
  }
  if (game.ending.kind == Ending::Kind::Early) return Verdict::unreached();
  if (game.ending.kind != Ending::Kind::None) return Verdict::pass();
  if (game.fault || game.turns.empty()) return Verdict::unreached();
  const Turn& turn = game.turns.back();
  return Verdict::doubt(game.account(*turn.step, {}, what_it_did({}, turn.output())),
                        "We saw no move of its computer.");
}

Verdict judge_board(const Evidence& evidence) {
  if (!evidence.calibration()) return judge_breakdowns("board", evidence);
  return judge_clean_games(test_board, evidence, "We read every cell" + in_games(evidence),
                           "Other faults broke off every game.");
}

Verdict judge_turns(const Evidence& evidence) {
  Verdict verdict =
      judge_clean_games(test_turns, evidence, "The marks took turns" + in_games(evidence),
                        "Other faults broke off every game.");
  if (!evidence.calibration()) verdict = judge_breakdowns("turns", evidence);
  // Where the turn never passes, one mark is all that we can have read.
  for (const PlayedGame& game : evidence.clean_games()) {
    if (game.fault != Fault::WrongMark) continue;
    if (const auto reader = evidence.calibration_for_only(other(game.turns.back().mark))) {
      verdict.merge(test_turns(game, evidence, *reader));
    }
  }
  const std::optional<Calibration> reader = evidence.calibration();
  for (const Transcript* transcript : evidence.transcripts(Purpose::Haste)) {
    if (reader && evidence.seats().has_computer) {
      verdict.merge(test_haste(*transcript, evidence, *reader));
    }
  }
  return verdict;
}

Verdict judge_computer(const Evidence& evidence) {
  if (!evidence.seats().has_computer) return Verdict::absent();
  if (!evidence.calibration()) return judge_breakdowns("computer", evidence);
  return judge_clean_games(test_computer, evidence,
                           "We checked each of its moves" + in_games(evidence),
                           "Other faults broke off every game.");
}

}  // namespace ttt::classroom
