// `last-move` and `tie`: what it says when the board is full.
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/judges/endings.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

using Kind = Ending::Kind;

// Whether it has announced this line for this side in a shorter game.
bool knows_the_line(const PlayedGame& game, const Evidence& evidence) {
  const std::optional<Mark> winner = game.ending.winner;
  return evidence.any_clean_game([&](const PlayedGame& each) {
    return each.ending.kind == Kind::Win && !each.ending.said.empty() &&
           each.ending.winner == winner &&
           each.grid().line_of(winner) == game.grid().line_of(winner);
  });
}

// Whether this side's shorter wins say something that no tie does.
bool has_own_win_line(const PlayedGame& game, const Evidence& evidence) {
  return evidence.any_clean_game([&](const PlayedGame& each) {
    return each.ending.kind == Kind::Win && each.ending.winner == game.ending.winner &&
           says_like_a_win(each.ending, evidence);
  });
}

// Whether all ties have a line that no ninth-move win has. Their other lines are about the full
// board.
bool has_line_for_ties_alone(const Evidence& evidence) {
  const auto marks_ties = [&](const std::string& line) {
    return evidence.count(Kind::Tie, line) == evidence.count(Kind::Tie) &&
           evidence.is_tie_line(line) && evidence.count(Kind::NinthMoveWin, line) == 0;
  };
  return evidence.any_clean_game(
      [&](const PlayedGame& each) { return any_line(each.ending.said, marks_ties); });
}

bool sees_any_ninth_move_win(const Evidence& evidence) {
  return evidence.any_clean_game([&](const PlayedGame& each) {
    return each.ending.kind == Kind::NinthMoveWin && !says_like_a_tie(each.ending, evidence) &&
           says_like_a_win(each.ending, evidence);
  });
}

// Whether a clean win of either length has just this line.
bool is_news_at_a_win(const std::string& line, const Evidence& evidence, Kind kind) {
  return evidence.any_clean_game([&](const PlayedGame& each) {
    const Lines& news = each.ending.news;
    return each.ending.kind == kind && contains(news, line);
  });
}

bool is_style_at(Kind kind, const std::string& style, const Evidence& evidence) {
  return evidence.any_clean_game([&](const PlayedGame& each) {
    return each.ending.kind == kind && contains(each.ending.styles, style);
  });
}

// A line that comes with every full board, won or not, says nothing of a tie. A page's score may,
// unlike a clock, which differs from one tie to the next.
bool announces_tie(const PlayedGame& game, const Evidence& evidence) {
  const auto is_own = [&](const std::string& line) {
    if (evidence.count(Kind::Win, line) > 0) return false;
    if (says_tie(line) || read_claim(line)) return says_tie(line);
    return evidence.count(Kind::NinthMoveWin) > 0
               ? evidence.count(Kind::NinthMoveWin, line) == 0
               : evidence.count(Kind::Win) > 0 && !game.grid().is_full();
  };
  const auto is_score = [&](const std::string& line) {
    const auto lacks_it = [&](const PlayedGame& each) {
      const Lines& news = each.ending.news;
      return each.ending.kind == Kind::Tie && !contains(news, line);
    };
    return evidence.count(Kind::NinthMoveWin) > 0 && evidence.count(Kind::Tie) > 1 &&
           !evidence.any_clean_game(lacks_it) && !is_news_at_a_win(line, evidence, Kind::Win) &&
           !is_news_at_a_win(line, evidence, Kind::NinthMoveWin);
  };
  return any_line(game.ending.said, is_own) ||
         (evidence.seats().is_clicked && any_line(game.ending.news, is_score));
}

// It may be the line that it misses, at any move.
bool is_about_the_ninth_move(const PlayedGame& game, const Evidence& evidence) {
  const bool knows_it = knows_the_line(game, evidence);
  const bool sees_others = sees_any_ninth_move_win(evidence);
  return judge_wins(evidence).has_failed() ? knows_it && !sees_others : knows_it || !sees_others;
}

}  // namespace

Verdict test_last_move(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  const Ending& ending = game.ending;
  const bool is_like_a_tie = says_like_a_tie(ending, evidence);
  const bool is_like_a_win = says_like_a_win(ending, evidence);
  if (is_won_in_last_cell(game) && is_like_a_win && !is_like_a_tie) return Verdict::pass();
  if (ending.kind != Kind::NinthMoveWin) return Verdict::unreached();
  const Witness::Account account = ending_account(game, evidence, who_has_won(game, evidence));
  const auto is_at_any_end = [&](const std::string& line) {
    return evidence.count(Kind::Tie, line) > 0 &&
           evidence.count(Kind::Win, line) == evidence.count(Kind::Win);
  };
  const bool says_nothing_of_it =
      ending.is_silent() || (!evidence.seats().is_clicked &&
                             std::all_of(ending.news.begin(), ending.news.end(), is_at_any_end));
  const bool is_unnoticed =
      says_nothing_of_it && knows_the_line(game, evidence) && has_own_win_line(game, evidence);
  if (is_like_a_tie || is_unnoticed) {
    if (!is_about_the_ninth_move(game, evidence)) return Verdict::unreached();
    return Verdict::fail(Witness::runs_alike(reader, account));
  }
  const auto is_about_ties = [&](const std::string& line) {
    return (evidence.is_tie_line(line) && !has_line_for_ties_alone(evidence)) ||
           (says_tie(line) && evidence.count(Kind::Win, line) == 0);
  };
  const auto is_score = [&](const std::string& line) {
    return is_news_at_a_win(line, evidence, Kind::Win);
  };
  const auto marks_wins = [&](const std::string& style) {
    return is_style_at(Kind::Win, style, evidence) && !is_style_at(Kind::Tie, style, evidence);
  };
  // Its computer may have allowed this side no shorter win.
  const auto is_new_win_line = [&](const std::string& line) {
    return says_win(line) && evidence.count(Kind::Tie, line) == 0 && evidence.count(Kind::Tie) > 0;
  };
  const bool counts_it =
      ending.said.empty() ? any_line(ending.news, is_score) || any_line(ending.styles, marks_wins)
                          : is_like_a_win || any_line(ending.said, is_new_win_line);
  // What it says after a tenth move is then part of this ending.
  const auto calls_a_tie = [&](const Step* probe) {
    return any_line(probe->output.text, is_plain_tie);
  };
  const bool has_second_thoughts = !evidence.seats().is_clicked &&
                                   std::any_of(game.probes.begin(), game.probes.end(), calls_a_tie);
  if (counts_it && !has_second_thoughts && !any_line(ending.said, is_about_ties)) {
    return Verdict::pass();
  }
  return Verdict::doubt(
      account, "A win on the ninth move ends neither as its other wins do, nor as its ties.");
}

Verdict test_tie(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  const Ending& ending = game.ending;
  if (ending.kind == Kind::Early && says_like_a_tie(ending, evidence)) {
    return Verdict::fail(Witness::runs_alike(
        reader,
        ending_account(game, evidence, tr("The game goes on, since it can still be won."))));
  }
  if (ending.kind != Kind::Tie) return Verdict::unreached();
  const Witness::Account account =
      ending_account(game, evidence, tr("It says that the game is a tie."));
  const auto is_at_a_win = [&](const std::string& line) {
    return is_news_at_a_win(line, evidence, Kind::Win);
  };
  const auto names_a_winner = [&](const std::string& line) {
    return read_claim(line) && !says_tie(line) &&
           evidence.count(Kind::Win, line) < evidence.count(Kind::Win);
  };
  if (announces_tie(game, evidence) && !any_line(ending.said, names_a_winner)) {
    return Verdict::pass();
  }
  if (has_broken_down_in_silence(game)) return Verdict::fail(Witness::breakdown(account));
  // It is `wins` that has failed, if it takes three cells for a line.
  if (!ending.said.empty() && judge_wins(evidence).has_failed()) return Verdict::unreached();
  const bool may_say_more = !evidence.seats().is_clicked && game.output().is_waiting() &&
                            game.output().prompt != Output::Prompt::ForMove && ending.said.empty();
  const auto is_look_of_a_win = [&](const std::string& style) {
    return is_style_at(Kind::Win, style, evidence);
  };
  const bool says_nothing_new =
      std::all_of(ending.news.begin(), ending.news.end(), is_at_a_win) &&
      std::all_of(ending.styles.begin(), ending.styles.end(), is_look_of_a_win) && !may_say_more &&
      game.grid().is_full();
  if (says_nothing_new) return Verdict::fail(Witness::runs_alike(reader, account));
  if (any_line(ending.said, names_a_winner) && !announces_tie(game, evidence)) {
    return Verdict::fail(Witness::false_sentence(reader, account));
  }
  return Verdict::doubt(account, "We could not tell whether it announces the tie.");
}

Verdict judge_last_move(const Evidence& evidence) {
  return judge_clean_games(
      test_last_move, evidence, "Its wins on the ninth move ended as its other wins do.",
      evidence.seats().has_computer ? "No game against its computer was won on the ninth move."
                                    : "Other faults kept us from trying a win on the ninth move.");
}

Verdict judge_tie(const Evidence& evidence) {
  return judge_clean_games(
      test_tie, evidence,
      cat("It ended ", counted(evidence.count(Kind::Tie), "tie"), " unlike any win."),
      "No game came to a tie.");
}

}  // namespace ttt::classroom
