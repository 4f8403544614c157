// `winner`.
#include "base/contains.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "classroom/judges/endings.hpp"
#include "classroom/judges/sentences.hpp"

namespace ttt::classroom {
namespace {

using Words = std::multiset<std::string>;

Words words_in(const Lines& lines, const Seats& seats) {
  Words words;
  for (std::string line : lines) {
    // A name may be printed without a space beside it, and a mark may be no letter.
    for (const std::string_view name : player_names) {
      line = replaced(line, name, cat(' ', name, ' '));
    }
    for (std::size_t at = 1; at < line.size(); ++at) {
      if (line[at - 1] >= 'a' && line[at - 1] <= 'z' && line[at] >= 'A' && line[at] <= 'Z') {
        line.insert(at++, 1, ' ');  // As in "xWon".
      }
    }
    for (const std::string& word : words_of(lower_case(line))) words.insert(word);
    for (const std::string& sign : seats.marks) {
      if (words_of(sign).empty() && line.find(sign) != std::string::npos) words.insert(sign);
    }
  }
  return words;
}

Words common(const Words& one, const Words& another) {
  Words both;
  std::set_intersection(one.begin(), one.end(), another.begin(), another.end(),
                        std::inserter(both, both.end()));
  return both;
}

Words without(const Words& words, const Words& others) {
  Words rest;
  std::set_difference(words.begin(), words.end(), others.begin(), others.end(),
                      std::inserter(rest, rest.end()));
  return rest;
}

// What its last `lines` have whenever `side` is to move, and not when the other is: a name or a
// number.
Words names_in_prompts(const PlayedGame& game, const Seats& seats, Mark side, std::size_t lines) {
  std::optional<Words> own;
  std::vector<Words> others;
  const Output* output = game.opening;
  for (const Turn& turn : game.turns) {
    const Words words =
        words_in(last_lines(seats.is_clicked ? output->standing : output->text, lines), seats);
    const bool is_first_on_page =
        seats.is_clicked && output == game.opening;  // It may only say "Begin".
    if (turn.mark == side && !is_first_on_page) own = own ? common(*own, words) : words;
    if (turn.mark != side && !is_first_on_page) others.push_back(words);
    output = &turn.output();
  }
  Words names = own.value_or(Words());
  for (const Words& words : others) names = common(names, without(own.value_or(Words()), words));
  return others.empty() ? Words() : names;
}

std::optional<Mark> side_with_sign(const std::string& word, const Seats& seats) {
  for (const Mark side : {Mark::X, Mark::O}) {
    if (lower_case(seats.sign_of(side)) == word && !is_digit(word[0])) return side;
  }
  return std::nullopt;
}

// The side that a plain sentence is about, where there can be no doubt of that.
std::optional<Mark> side_called(const std::string& subject, const PlayedGame& game,
                                const Seats& seats) {
  if (const std::optional<Mark> side = side_with_sign(subject, seats)) return side;
  const Mark ours = game.turns[0].mark;
  if (seats.has_computer) {
    if (subject == "you") return ours;
    return subject == "i" || subject == "computer" ? std::optional(other(ours)) : std::nullopt;
  }
  for (const Mark side : {Mark::X, Mark::O}) {
    if (!seats.is_clicked && names_in_prompts(game, seats, side, 1).contains(subject)) return side;
  }
  return std::nullopt;
}

// A page may have a score with the heading "O wins", which it then has at a tie too.
bool is_heading(const std::string& line, const Evidence& evidence) {
  return evidence.seats().is_clicked && evidence.count(Ending::Kind::Tie, line) > 0 &&
         evidence.count(Ending::Kind::Win, line) == evidence.count(Ending::Kind::Win);
}

// The sides that its plain sentences give as the winner.
std::set<Mark> plain_winners(const PlayedGame& game, const Evidence& evidence) {
  std::set<Mark> winners;
  for (const std::string& line : game.ending.said) {
    const std::optional<Claim> claim = is_heading(line, evidence) ? std::nullopt : read_claim(line);
    const std::optional<Mark> side =
        claim ? side_called(claim->subject, game, evidence.seats()) : std::nullopt;
    if (side) winners.insert(claim->has_won ? *side : other(*side));
  }
  return winners;
}

const PlayedGame* win_of_the_other_side(const PlayedGame& game, const Evidence& evidence) {
  for (const PlayedGame& each : evidence.clean_games()) {
    if (each.ending.kind == Ending::Kind::Win && each.ending.winner != game.ending.winner &&
        !each.ending.news.empty()) {
      return &each;
    }
  }
  return nullptr;
}

// Its announcement, without what it says at a tie too. A page may have nothing but its score.
Lines result_lines(const PlayedGame& game, const Evidence& evidence) {
  Lines lines = game.ending.said.empty() ? game.ending.news : game.ending.said;
  std::erase_if(
      lines, [&](const std::string& line) { return evidence.count(Ending::Kind::Tie, line) > 0; });
  return lines;
}

// The words of a line that change with the winner. The "o" of "o jogador 1" is then no mark.
Words telling_words(const std::string& line, const PlayedGame& game, const Evidence& evidence) {
  const Words words = words_in({line}, evidence.seats());
  const PlayedGame* contrast = win_of_the_other_side(game, evidence);
  Words most_alike;
  // Sam may win as X in one game, and as O in another.
  for (const std::string& theirs : contrast != nullptr ? contrast->ending.news : Lines()) {
    const Words both = common(words, words_in({theirs}, evidence.seats()));
    const bool is_counterpart =
        says_loss(theirs) == says_loss(line) && 2 * both.size() >= words.size();
    if (is_counterpart && both.size() > most_alike.size() && both != words) most_alike = both;
  }
  return without(words, most_alike);
}

// The ways in which it may call X and O, surest first. `first` is taken for player 1's mark.
std::vector<std::array<Words, 2>> namings(const PlayedGame& game, const Seats& seats, Mark first) {
  std::vector<std::array<Words, 2>> all = {
      {Words{lower_case(seats.marks[0])}, Words{lower_case(seats.marks[1])}}};
  for (const std::size_t lines : {1, seats.is_clicked ? 100 : 3}) {
    all.push_back({names_in_prompts(game, seats, Mark::X, lines),
                   names_in_prompts(game, seats, Mark::O, lines)});
  }
  // Unless it says otherwise, player 1 has the name that we gave first.
  all.push_back({Words{"1", "one", "first", "player1", "p1", lower(player_names[0])},
                 Words{"2", "two", "second", "player2", "p2", lower(player_names[1])}});
  if (first == Mark::O) std::swap(all.back()[0], all.back()[1]);
  // Where its marks are colours or pictures, X is whoever starts.
  if (seats.marks[0].starts_with("the ")) all.push_back({Words{"x"}, Words{"o"}});
  return all;
}

std::optional<Mark> side_named(const std::string& line, const std::array<Words, 2>& names,
                               const PlayedGame& game, const Evidence& evidence) {
  if (wording_of(line).find_first_not_of("# ") == std::string::npos) {
    return std::nullopt;  // A bare score.
  }
  const Words words = telling_words(line, game, evidence);
  const bool names_x = !common(words, names[0]).empty();
  const bool names_o = !common(words, names[1]).empty();
  if (names_x == names_o) return std::nullopt;
  return names_x ? Mark::X : Mark::O;
}

// For a line that is about "you" or the computer.
std::optional<Mark> side_addressed(const std::string& line, const PlayedGame& game,
                                   const Evidence& evidence) {
  // Between two people, a bare "You win!" is said to whoever has just moved.
  if (!evidence.seats().has_computer) {
    return mentions(line, "you win,you won,you have won") ? game.ending.winner : std::nullopt;
  }
  const PlayedGame* contrast = win_of_the_other_side(game, evidence);
  const Lines theirs = contrast != nullptr ? contrast->ending.news : Lines();
  if (contains(theirs, line)) return std::nullopt;
  const Mark ours = game.turns[0].mark;
  if (says_computer(line) || mentions(line, "i")) {
    return says_person(line) ? std::nullopt : std::optional(other(ours));
  }
  const bool knows_our_name = contains(game.transcript->inputs, player_names[0]);
  if (knows_our_name && says_win(line) && !says_person(line) && game.ending.winner != ours) {
    return other(ours);  // By a name of its own.
  }
  const bool is_to_us =
      says_loss(line) || (says_win(line) && (says_person(line) || game.ending.winner == ours));
  return is_to_us ? std::optional(ours) : std::nullopt;
}

std::set<Mark> seeming_winners(const PlayedGame& game, const Evidence& evidence, Mark first) {
  const Lines lines = result_lines(game, evidence);
  std::set<Mark> winners;
  const auto vote = [&](std::optional<Mark> subject, const std::string& line) {
    if (!subject || (says_loss(line) && says_win(line))) return;
    winners.insert(says_loss(line) ? other(*subject) : *subject);
  };
  for (const std::array<Words, 2>& names : namings(game, evidence.seats(), first)) {
    for (const std::string& line : lines) vote(side_named(line, names, game, evidence), line);
    if (!winners.empty()) return winners;
  }
  for (const std::string& line : lines) vote(side_addressed(line, game, evidence), line);
  return winners;
}

// The first of our answers that is a mark.
std::optional<Mark> chosen_mark(const Transcript& transcript, const Seats& seats) {
  for (const std::string& answer : std::span(transcript.inputs).first(transcript.answers)) {
    const std::optional<Mark> side =
        answer.empty() ? std::nullopt : side_with_sign(lower_case(answer), seats);
    if (side) return side;
  }
  return std::nullopt;
}

// The sides that its lines seem to give as the winner. This may earn a pass, but never a failure.
std::set<Mark> seeming_winners(const PlayedGame& game, const Evidence& evidence) {
  // Player 1 is whoever we play first, or has the mark that we chose in its menu. Where either mark
  // may start, it may also be X throughout.
  const Mark first = game.turns[0].mark;
  std::set<Mark> winners = seeming_winners(game, evidence, first);
  if (winners == std::set{*game.ending.winner}) return winners;
  const bool x_may_start = evidence.any_clean_game(
      [](const PlayedGame& each) { return !each.turns.empty() && each.turns[0].mark == Mark::X; });
  const Mark otherwise =
      chosen_mark(*game.transcript, evidence.seats()).value_or(x_may_start ? Mark::X : first);
  return otherwise == first ? winners : seeming_winners(game, evidence, otherwise);
}

// Against a computer, no words can be right for both sides' wins.
bool ends_as_the_other_sides_win(const PlayedGame& game, const Evidence& evidence) {
  const auto all_shown = [](const PlayedGame& each) {
    std::set<std::string> lines(each.output().text.begin(), each.output().text.end());
    lines.insert(each.output().styles.begin(), each.output().styles.end());
    return lines;
  };
  return evidence.seats().has_computer && !game.ending.said.empty() &&
         evidence.any_clean_game([&](const PlayedGame& each) {
           return each.ending.kind == Ending::Kind::Win &&
                  each.turns[0].mark == game.turns[0].mark &&
                  each.ending.winner != game.ending.winner && each.move_after_end == nullptr &&
                  all_shown(each) == all_shown(game);
         });
}

// We cannot read it, but it differs from what it rightly says when the other side wins.
bool differs_from_right_one(const PlayedGame& game, const Evidence& evidence) {
  const PlayedGame* contrast = win_of_the_other_side(game, evidence);
  if (contrast == nullptr ||
      seeming_winners(*contrast, evidence) != std::set{*contrast->ending.winner}) {
    return false;
  }
  const Lines lines = result_lines(game, evidence);
  const Lines theirs = result_lines(*contrast, evidence);
  const auto is_theirs = [&](const std::string& line) { return contains(theirs, line); };
  const auto is_ours = [&](const std::string& line) { return contains(lines, line); };
  return !std::all_of(lines.begin(), lines.end(), is_theirs) &&
         !std::all_of(theirs.begin(), theirs.end(), is_ours);
}

}  // namespace

Verdict test_winner(const PlayedGame& game, const Evidence& evidence, Calibration reader) {
  const Ending& ending = game.ending;
  if (ending.kind != Ending::Kind::Win) return Verdict::unreached();
  const Output& output = game.output();
  const bool has_stopped = game.move_after_end == nullptr && !output.has_broken_down() &&
                           output.prompt != Output::Prompt::ForMove;
  if (ending.said.empty() && !has_stopped) return Verdict::unreached();
  const Mark winner = *ending.winner;
  const Witness::Account account =
      game.account(*game.last_turn().step, evidence.on(game.grid(), who_has_won(game, evidence)),
                   what_it_did(ending.news, output));
  if (ending.is_silent() && (evidence.seats().is_clicked || !output.is_waiting())) {
    return Verdict::fail(Witness::runs_alike(reader, account));
  }
  const std::set<Mark> named = plain_winners(game, evidence);
  if (named == std::set{winner}) return Verdict::pass();
  // "You win" may be said to the computer too, beside its mark.
  const std::set<Mark> seeming = seeming_winners(game, evidence);
  const bool names_it = seeming == std::set{winner};
  if (named == std::set{other(winner)} && !names_it) {
    return Verdict::fail(Witness::false_sentence(reader, account));
  }
  if (named.empty() && (names_it || (seeming.empty() && differs_from_right_one(game, evidence)))) {
    return Verdict::pass();
  }
  if (has_stopped && ends_as_the_other_sides_win(game, evidence)) {
    return Verdict::fail(Witness::runs_alike(reader, account)
                             .with(tr("It says just that when the other side wins.")));
  }
  return Verdict::doubt(
      account, cat(evidence.name_of(winner), " has won, and we cannot tell whether it says so."));
}

Verdict judge_winner(const Evidence& evidence) {
  return judge_clean_games(
      test_winner, evidence,
      cat("It named the winner in ", counted(evidence.count(Ending::Kind::Win), "game"), '.'),
      "We saw no win that it noticed.");
}

}  // namespace ttt::classroom
