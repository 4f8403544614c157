// `wins` and `last-move`.
#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

constexpr std::array<std::string_view, 8> line_names = {"the top row",
                                                        "the middle row",
                                                        "the bottom row",
                                                        "the left column",
                                                        "the middle column",
                                                        "the right column",
                                                        "the diagonal from the top left",
                                                        "the diagonal from the top right"};

std::optional<int> line_in(const Ending& ending) {
  return ending.turn->after.line_of(ending.winner);
}

std::string who_has_won(const Ending& ending, const Evidence& evidence) {
  const std::optional<int> line = line_in(ending);
  return cat(evidence.name_of(*ending.winner),
             line ? cat(" has won with ", line_names[*line]) : " wins in the last cell", ": ",
             evidence.picture(ending.turn->after));
}

// Whether it overlooks one of this game's lines in a shorter game too. If it does see other wins on
// the ninth move, any line will do, since it may miss one only in some orders of play.
bool has_missed_line(const Ending& ending, const Evidence& evidence) {
  const Endings last_wins = evidence.announced(Ending::Kind::NinthMoveWin);
  const bool sees_others = std::any_of(last_wins.begin(), last_wins.end(), [&](const Ending* win) {
    return !evidence.is_tie_message(win->said);
  });
  return std::any_of(evidence.endings().begin(), evidence.endings().end(),
                     [&](const Ending& shorter) {
                       if (shorter.kind != Ending::Kind::Win || shorter.is_noticed()) return false;
                       const std::array<int, 3>& cells = grid_lines[*line_in(shorter)];
                       const auto is_open = [&](int cell) {
                         return ending.turn->after[cell] != other(*ending.winner);
                       };
                       return std::all_of(cells.begin(), cells.end(), is_open) ||
                              (sees_others && evidence.is_tie_message(ending.said));
                     });
}

// Whether it has none of the lines that this side's shorter wins all have, and no tie has.
bool lacks_usual_words(const Ending& ending, const Evidence& evidence) {
  const Endings wins = evidence.announced(Ending::Kind::Win);
  const Endings ties = evidence.announced(Ending::Kind::Tie);
  Endings own = wins;
  std::erase_if(own, [&](const Ending* win) { return win->winner != ending.winner; });
  Lines usual = own.empty() ? Lines() : own[0]->said;
  std::erase_if(usual, [&](const std::string& line) {
    return count_saying(own, line) < own.size() || count_saying(ties, line) > 0;
  });
  const bool has_words_of_its_own = says_win(ending.words()) && !any_said(wins, ending.said);
  return !usual.empty() && !has_words_of_its_own &&
         std::none_of(usual.begin(), usual.end(),
                      [&](const std::string& line) { return ending.says(line); });
}

}  // namespace

bool is_false_win(const Ending& ending, const Evidence& evidence) {
  const Endings wins = evidence.announced(Ending::Kind::Win);
  const auto is_like_a_win = [&](const Ending* tie) { return any_said(wins, tie->said); };
  const Endings ties = evidence.announced(Ending::Kind::Tie);
  return ending.kind == Ending::Kind::Tie && is_like_a_win(&ending) &&
         !std::all_of(ties.begin(), ties.end(), is_like_a_win);
}

std::optional<Verdict> test_wins(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  if (ending.kind == Ending::Kind::Win) {
    if (ending.is_noticed()) return Verdict();
    return Verdict::fail(
        ending.turn->inputs, who_has_won(ending, evidence),
        ending.goes_on ? "It did not notice, and played on." : what_it_did({}, ending.turn->view));
  }
  if (is_false_win(ending, evidence)) {
    return Verdict::fail(ending.turn->inputs,
                         cat("Nobody has a line: ", evidence.picture(ending.turn->after)),
                         what_it_did(ending.said, ending.turn->view));
  }
  const std::optional<Verdict> of_turns = test_turns(game, evidence);
  if (ending.kind != Ending::Kind::Early || evidence.is_tie_message(ending.said) ||
      (of_turns && of_turns->has_failed())) {
    return std::nullopt;
  }
  return Verdict::fail(
      ending.turn->inputs,
      cat("Nobody has a line, so the game goes on: ", evidence.picture(ending.turn->after)),
      cat("It ended the game. ",
          ending.said.empty() ? "" : what_it_did(ending.said, ending.turn->view)));
}

Verdict judge_wins(Evidence& evidence) {
  Verdict verdict = evidence.judge(test_wins, "No game came to a win.");
  std::set<std::pair<Mark, int>> seen;
  for (const Ending& ending : evidence.endings()) {
    if (ending.kind == Ending::Kind::Win) seen.emplace(*ending.winner, *line_in(ending));
  }
  // A computer does not let every line be made, but two people can make them all.
  const bool lacks_some = !evidence.mode().has_computer && evidence.is_thorough() &&
                          seen.size() < 2 * grid_lines.size();
  const auto is_broken_off = [](const Ending& ending) {
    return ending.kind == Ending::Kind::BrokenOff;
  };
  const bool is_hindered =
      evidence.is_failed(test_turns) ||
      std::any_of(evidence.endings().begin(), evidence.endings().end(), is_broken_off);
  if (verdict.result == Result::Pass && lacks_some &&
      (is_hindered || seen.size() < grid_lines.size())) {
    return Verdict::unknown("Other faults kept us from trying every line.");
  }
  return verdict;
}

std::optional<Verdict> test_last_move(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  if (ending.kind != Ending::Kind::NinthMoveWin || has_missed_line(ending, evidence)) {
    return std::nullopt;
  }
  const bool is_called_tie = evidence.is_tie_message(ending.said);
  if (is_called_tie && !ending.turn->after.is_full()) return std::nullopt;  // That is an early tie.
  // A line such as "The board is full" may come before both a tie and a win.
  const bool is_plainly_tie = is_called_tie && says_tie(ending.words());
  if (is_plainly_tie || lacks_usual_words(ending, evidence) || !ending.is_noticed()) {
    return Verdict::fail(ending.turn->inputs, who_has_won(ending, evidence),
                         what_it_did(ending.said, ending.turn->view));
  }
  for (const Ending* tie : is_called_tie ? evidence.announced(Ending::Kind::Tie) : Endings()) {
    if (std::all_of(tie->said.begin(), tie->said.end(),
                    [&](const std::string& line) { return ending.says(line); })) {
      return Verdict::unknown(
          cat("After ", as_keys(ending.turn->inputs), " it says all that it says at a tie."));
    }
  }
  if (ending.said.empty()) return std::nullopt;  // It is as silent as after any win.
  return Verdict();
}

}  // namespace ttt::classroom
