#include "classroom/judges/endings.hpp"

#include "base/message.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

using Kind = Ending::Kind;

}  // namespace

bool says_like_a_win(const Ending& ending, const Evidence& evidence) {
  return any_line(ending.said, [&](const std::string& line) {
    return evidence.is_win_line(line) ||
           (read_claim(line) && !says_tie(line) && evidence.count(Kind::Win, line) > 0 &&
            !evidence.seats().is_clicked);
  });
}

bool says_like_a_tie(const Ending& ending, const Evidence& evidence) {
  const auto is_plain = [&](const std::string& line) {
    const std::vector<std::string_view> clauses = split(line, ".,!-");
    const bool has_plain_clause =
        evidence.is_tie_line(line) && std::any_of(clauses.begin(), clauses.end(), is_plain_tie);
    return (is_plain_tie(line) || has_plain_clause) && evidence.count(Kind::Win, line) == 0 &&
           evidence.count(Kind::Win) > 0;
  };
  const auto is_at_ties = [&](const std::string& line) {
    return evidence.count(Kind::Tie, line) > 0;
  };
  return any_line(ending.said, is_plain) ||
         (any_line(ending.said,
                   [&](const std::string& line) { return evidence.is_tie_line(line); }) &&
          std::all_of(ending.said.begin(), ending.said.end(), is_at_ties) &&
          evidence.count(Kind::Win) > 0);
}

ShownBoard last_board(const PlayedGame& game) {
  const Turn& turn = game.last_turn();
  return game.ending.kind == Kind::Early && turn.is_deduced ? turn.with_ours() : turn.after;
}

Witness::Account ending_account(const PlayedGame& game, const Evidence& evidence,
                                const std::string& expected) {
  const Turn& turn = game.last_turn();
  return game.account(*turn.step, evidence.on(last_board(game), expected),
                      what_it_did(game.ending.said, turn.output()));
}

std::string who_has_won(const PlayedGame& game, const Evidence& evidence) {
  const Mark winner = *game.ending.winner;
  return evidence.seats().has_computer && winner != game.turns[0].mark
             ? tr("It says that the computer has won.")
             : tr("It says that {side} has won.", evidence.name_of(winner));
}

bool has_broken_down_in_silence(const PlayedGame& game) {
  const Output& output = game.last_turn().output();
  return output.has_broken_down() &&
         (game.ending.said.empty() || output.state == Output::State::Flooded);
}

bool is_won_in_last_cell(const PlayedGame& game) {
  return game.ending.kind == Kind::Early && last_board(game).marks() == cell_count - 1;
}

}  // namespace ttt::classroom
