#include "classroom/judges/endings.hpp"

#include "base/text.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

using Kind = Ending::Kind;

constexpr std::array<std::string_view, 8> line_names = {"the top row",
                                                        "the middle row",
                                                        "the bottom row",
                                                        "the left column",
                                                        "the middle column",
                                                        "the right column",
                                                        "the diagonal from the top left",
                                                        "the diagonal from the top right"};

}  // namespace

bool says_like_a_win(const Ending& ending, const Evidence& evidence) {
  return any_line(ending.said, [&](const std::string& line) {
    return evidence.is_win_line(line) ||
           (read_claim(line) && !says_tie(line) && evidence.count(Kind::Win, line) > 0 &&
            !evidence.seats().is_page);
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
                                std::string_view expected) {
  const Turn& turn = game.last_turn();
  return game.account(*turn.step, cat(expected, ": ", evidence.picture(last_board(game))),
                      what_it_did(game.ending.said, turn.output()));
}

std::string who_has_won(const PlayedGame& game, const Evidence& evidence) {
  const std::optional<Mark> winner = game.ending.winner;
  return cat(evidence.name_of(*winner), " has won with ", line_names[*game.grid().line_of(winner)]);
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
