// `tie` and `stops`.
#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {

std::optional<Verdict> test_tie(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  const bool is_early =
      ending.kind == Ending::Kind::Early ||
      (ending.kind == Ending::Kind::NinthMoveWin && !ending.turn->after.is_full());
  if (is_early && evidence.is_tie_message(ending.said)) {
    return Verdict::fail(
        ending.turn->inputs,
        cat("The game goes on, since it can still be won: ", evidence.picture(ending.turn->after)),
        what_it_did(ending.said, ending.turn->view));
  }
  const Endings wins = evidence.announced(Ending::Kind::Win);
  const auto is_always_tie = [&](const std::string& line) {
    return says_tie(line) && !says_win(line) && !has_number(line) &&
           count_saying(wins, line) == wins.size();
  };
  if (ending.kind == Ending::Kind::Win && ending.said.size() > 1 &&
      std::any_of(ending.said.begin(), ending.said.end(), is_always_tie)) {
    return Verdict::fail(
        ending.turn->inputs,
        cat("No word of a tie, since the game is won: ", evidence.picture(ending.turn->after)),
        what_it_did(ending.said, ending.turn->view));
  }
  if (ending.kind != Ending::Kind::Tie) return std::nullopt;
  bool has_own_line = false;
  bool names_winner = false;
  for (const std::string& line : ending.said) {
    const std::size_t at_wins = count_saying(wins, line);
    const bool is_score = has_number(line) && at_wins == wins.size();
    const bool claims_win =
        !says_tie(line) && !is_score && (says_person_won(line) || says_computer_won(line));
    has_own_line |= !claims_win && (at_wins == 0 || (says_tie(line) && !is_score));
    names_winner |=
        claims_win || (at_wins > 0 && at_wins < wins.size() && says_win(line) && !says_tie(line));
  }
  if (has_own_line && !names_winner) return Verdict();
  // It is `wins` that has failed, if it takes three cells for a line.
  if (is_false_win(ending, evidence) || (names_winner && evidence.is_failed(test_wins))) {
    return std::nullopt;
  }
  if (ending.looks_different && !names_winner && !ending.said.empty()) {
    return Verdict::unknown("It may show a tie in a way that we cannot read.");
  }
  return Verdict::fail(
      ending.turn->inputs,
      cat("It says that the game is a tie: ", evidence.picture(ending.turn->after)),
      what_it_did(ending.said, ending.turn->view));
}

std::optional<Verdict> test_stops(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  if (ending.kind == Ending::Kind::Early || ending.kind == Ending::Kind::BrokenOff ||
      !ending.is_noticed()) {
    return std::nullopt;
  }
  const View& view = ending.turn->view;
  const std::string expected =
      cat("The game is over, and stops: ", evidence.picture(ending.turn->after));
  if (ending.turn->fault == Fault::PlayedOn) {
    return Verdict::fail(
        ending.turn->inputs, expected,
        cat("The computer made another move: ", evidence.picture(*ending.turn->shown)));
  }
  if (ending.goes_on) return Verdict::fail(game.inputs, expected, "It took another move.");
  if (view.state == View::State::Crashed || view.state == View::State::Flooded) {
    return Verdict::fail(ending.turn->inputs, expected, what_it_did(ending.said, view));
  }
  const auto is_new_game = [](const Grid& board) { return board.marks() <= 3; };
  const bool asks_on =
      game.encore && view.prompt == View::Prompt::ForMove && game.encore->is_waiting() &&
      std::none_of(game.encore->boards.begin(), game.encore->boards.end(), is_new_game) &&
      (view.boards.empty() || !is_new_game(view.boards.back()));
  if (asks_on) return Verdict::fail(ending.turn->inputs, expected, "It goes on asking for a move.");
  // A full board would take no move anyway.
  return ending.turn->after.is_full() ? std::nullopt : std::optional(Verdict());
}

}  // namespace ttt::classroom
