// `board`, `turns` and `computer`: what happens in the middle of a game.
#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

// The turn at which the game could not be followed any more, unless the program had ended it.
const Turn* breaking_turn(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  return ending.kind == Ending::Kind::BrokenOff ? ending.turn : nullptr;
}

std::string our_move(const Turn& turn, const Evidence& evidence) {
  return cat(evidence.name_of(turn.mark), " in the ", cell_names[turn.cell], " cell");
}

std::string board_shown(const Turn& turn, const Evidence& evidence) {
  return cat("The board shows ", evidence.picture(*turn.shown), '.');
}

bool has_promised_computer(const Mode& mode) {
  return std::any_of(mode.answers.begin(), mode.answers.end(),
                     [](const Answer& answer) { return answer.names_computer; });
}

}  // namespace

std::optional<Verdict> test_board(const GameLog& game, const Evidence& evidence) {
  const auto is_shown = [](const Turn& turn) { return turn.shown.has_value(); };
  const Turn* turn = breaking_turn(game, evidence);
  const bool is_ours =
      turn != nullptr &&
      (turn->fault == Fault::WrongBoard || (turn->fault == Fault::None && turn->after.is_over()) ||
       (turn->fault == Fault::Stopped && !turn->shown && !evidence.mode().has_computer));
  if (!is_ours) {
    return std::any_of(game.turns.begin(), game.turns.end(), is_shown) ? std::optional(Verdict())
                                                                       : std::nullopt;
  }
  const std::string expected = cat(our_move(*turn, evidence), ": ",
                                   evidence.picture(turn->before.with(turn->cell, turn->mark)));
  if (turn->view.has_broken_down()) {
    return Verdict::fail(turn->inputs, expected, what_it_did({}, turn->view));
  }
  if (turn->shown && turn->shown != turn->before) {
    return Verdict::fail(turn->inputs, expected, board_shown(*turn, evidence));
  }
  if (!turn->shown && turn->view.boards.empty() && turn->view.prompt != View::Prompt::ForMove) {
    return Verdict::unknown(cat("After ", as_keys(turn->inputs), " we could not read its board."));
  }
  const Lines said = evidence.reader().announcement_in(turn->view);
  return Verdict::fail(
      turn->inputs, expected,
      "The move did not appear." + (said.empty() ? "" : ' ' + what_it_did(said, turn->view)));
}

std::optional<Verdict> test_turns(const GameLog& game, const Evidence& evidence) {
  const Mode& mode = evidence.mode();
  for (const Turn& turn : game.turns) {
    if (turn.fault == Fault::WrongMark && !has_promised_computer(mode)) {
      return Verdict::fail(
          turn.inputs, cat("It is ", evidence.name_of(other(turn.mark)), "'s turn."),
          cat("It put ", our_move(turn, evidence), ". ", board_shown(turn, evidence)));
    }
  }
  const Ending ending = evidence.reader().read(game);
  const bool is_unfinished = ending.kind == Ending::Kind::Early && ending.turn->after.marks() < 3;
  const bool is_silent =
      ending.kind == Ending::Kind::Early && ending.said.empty() && ending.turn->after.marks() < 5;
  const bool breaks = ending.kind == Ending::Kind::BrokenOff && ending.turn != nullptr &&
                      ending.turn->fault == Fault::Stopped && ending.turn->shown &&
                      !mode.has_computer;
  if (((is_unfinished || is_silent) && !ending.turn->view.is_waiting() &&
       !says_game_is_over(ending.words())) ||
      breaks) {
    return Verdict::fail(ending.turn->inputs, "The game goes on, and the other side moves.",
                         cat(what_it_did(ending.said, ending.turn->view),
                             breaks ? "" : " The game stops there, so it looks unfinished."));
  }
  const auto has_two = [](const Turn& turn) { return turn.shown && turn.shown->marks() > 1; };
  return std::any_of(game.turns.begin(), game.turns.end(), has_two) ? std::optional(Verdict())
                                                                    : std::nullopt;
}

std::optional<Verdict> test_computer(const GameLog& game, const Evidence& evidence) {
  const std::string expected = "The computer puts one mark in a free cell.";
  if (!evidence.mode().has_computer) {
    for (const Turn& turn : game.turns) {
      if (turn.fault != Fault::WrongMark || !has_promised_computer(evidence.mode())) continue;
      return Verdict::fail(turn.inputs, expected,
                           "It makes no move. " + board_shown(turn, evidence));
    }
    return std::nullopt;
  }
  const Turn* turn = breaking_turn(game, evidence);
  switch (turn == nullptr ? Fault::None : turn->fault) {
    case Fault::Stopped: return Verdict::fail(turn->inputs, expected, what_it_did({}, turn->view));
    case Fault::NoReply:
      return Verdict::fail(turn->inputs, expected,
                           "It made no move. " + board_shown(*turn, evidence));
    case Fault::TwoReplies:
      return Verdict::fail(turn->inputs, expected,
                           "It made two moves. " + board_shown(*turn, evidence));
    case Fault::Overwrote:
      return Verdict::fail(turn->inputs, expected,
                           "It put its mark on one of yours. " + board_shown(*turn, evidence));
    default: break;
  }
  const auto has_reply = [](const Turn& each) { return each.reply.has_value(); };
  return std::any_of(game.turns.begin(), game.turns.end(), has_reply) ? std::optional(Verdict())
                                                                      : std::nullopt;
}

}  // namespace ttt::classroom
