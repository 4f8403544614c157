// `winner`.
#include <map>

#include "base/text.hpp"
#include "classroom/criteria/criteria.hpp"

namespace ttt::classroom {
namespace {

using WordCounts = std::map<std::string, int>;

WordCounts count_words(const Lines& lines) {
  WordCounts counts;
  for (const std::string& line : lines) {
    std::string spaced = line;  // A name may be printed without a space beside it.
    for (const std::string_view name : {first_name, second_name}) {
      spaced = replaced(spaced, name, cat(' ', name, ' '));
    }
    const Lines words = words_of(spaced);
    for (std::size_t i = 0; i < words.size(); ++i) {
      // In Portuguese, "O" is also "the".
      const bool is_article = words[i] == "O" && i + 1 < words.size() &&
                              mentions(words[i + 1], "jog*,vencedor,ganhador,computador");
      // A score may be written as "0 X 1".
      const bool is_versus = words[i] == "X" && i > 0 && has_number(words[i - 1]) &&
                             i + 1 < words.size() && has_number(words.back());
      if (!is_article && !is_versus) ++counts[words[i]];
    }
  }
  return counts;
}

int count_of(const WordCounts& counts, const std::string& word) {
  const auto found = counts.find(word);
  return found == counts.end() ? 0 : found->second;
}

// The words that it has whenever `side` is to move, and less often when the other is: a name or a
// number.
std::set<std::string> names_in_prompts(const GameLog& game, Mark side, std::size_t lines) {
  std::array<std::vector<WordCounts>, 2> prompts;
  const View* view = &game.opening;
  for (const Turn& turn : game.turns) {
    prompts[turn.mark == side ? 0 : 1].push_back(count_words(last_lines(view->text, lines)));
    view = &turn.view;
  }
  std::set<std::string> names;
  for (const auto& entry : prompts[0].size() < 2 ? WordCounts() : prompts[0].back()) {
    int fewest = entry.second;
    for (const WordCounts& own : prompts[0]) fewest = std::min(fewest, count_of(own, entry.first));
    const auto has_fewer = [&](const WordCounts& others) {
      return count_of(others, entry.first) < fewest;
    };
    if (std::all_of(prompts[1].begin(), prompts[1].end(), has_fewer)) names.insert(entry.first);
  }
  return names;
}

// Without a score, a question, and what it says at every end.
Lines naming_lines(const Ending& ending, const Evidence& evidence) {
  Lines lines = ending.said;
  Endings ties = evidence.announced(Ending::Kind::Tie);
  std::erase_if(ties, [&](const Ending* tie) { return tie->said == ending.said; });
  std::erase_if(lines, [&](const std::string& line) {
    return line.find('?') != std::string::npos || count_saying(ties, line) > 0;
  });
  return lines;
}

bool names_mark(const Lines& lines, const std::string& mark) {
  if (words_of(mark).empty()) return join(lines, " ").find(mark) != std::string::npos;
  const WordCounts words = count_words(lines);
  const std::string capital = capitalised(mark);
  return !is_digit(mark[0]) &&
         (words.contains(mark) || words.contains(capital) || words.contains(capital + 's'));
}

// Of two people, the one whom `lines` name without a mark.
std::optional<Mark> named_person(const GameLog& game, const Ending& ending, const Lines& lines) {
  const WordCounts words = count_words(lines);
  // The name is in the prompt itself, or in a line before it.
  for (const std::size_t count : {1, ending.turn->view.is_page() ? 100 : 3}) {
    const std::array names = {names_in_prompts(game, Mark::X, count),
                              names_in_prompts(game, Mark::O, count)};
    if (names[0].empty() || names[1].empty()) continue;
    const auto has_name = [&](int side) {
      return std::any_of(names[side].begin(), names[side].end(),
                         [&](const std::string& name) { return words.contains(name); });
    };
    if (has_name(0) != has_name(1)) return has_name(0) ? Mark::X : Mark::O;
  }
  // A bare "You win!" is said to whoever has just moved.
  const auto is_bare = [](const std::string& line) {
    return says_person_won(line) && !has_number(line) && words_of(line).size() <= 4;
  };
  const bool is_to_mover = std::any_of(lines.begin(), lines.end(), is_bare) &&
                           !mentions(join(lines, " "), "player,sam,kim");
  return is_to_mover ? std::optional(ending.turn->mark) : std::nullopt;
}

// The side that the announcement plainly gives as the winner, if any.
std::optional<Mark> named_winner(const GameLog& game, const Ending& ending,
                                 const Evidence& evidence) {
  const Lines lines = naming_lines(ending, evidence);
  const std::string text = join(lines, " ");
  const Mark ours = game.turns[0].mark;
  const bool has_computer = evidence.mode().has_computer;
  const auto has_mark = [&](Mark side) { return names_mark(lines, evidence.name_of(side)); };
  // "You win" may be said to the computer too, by its mark or its name.
  const bool may_address_it = has_computer && says_person_won(text) && !says_loss(text);
  if (may_address_it && has_mark(other(ours))) return std::nullopt;
  if (has_computer && says_person_won(text) != says_computer_won(text) &&
      !(may_address_it && says_computer(text))) {
    return says_person_won(text) ? ours : other(ours);
  }
  if (says_loss(text)) return std::nullopt;
  if (has_mark(Mark::X) != has_mark(Mark::O)) return has_mark(Mark::X) ? Mark::X : Mark::O;
  return has_computer ? std::nullopt : named_person(game, ending, lines);
}

// A win of the other side at which it said the same, if there is one. Where the sides or the names
// are dealt by chance, only games that began alike can be compared.
const Ending* same_for_loser(const GameLog& game, const Ending& ending, const Evidence& evidence) {
  for (std::size_t i = 0; i < evidence.games().size(); ++i) {
    const GameLog& rival = evidence.games()[i];
    const Ending& theirs = evidence.endings()[i];
    if (theirs.kind == Ending::Kind::Win && theirs.winner != ending.winner &&
        theirs.said == ending.said && rival.opening.text == game.opening.text &&
        rival.turns[0].mark == game.turns[0].mark && !named_winner(rival, theirs, evidence)) {
      return &theirs;
    }
  }
  return nullptr;
}

}  // namespace

std::optional<Verdict> test_winner(const GameLog& game, const Evidence& evidence) {
  const Ending ending = evidence.reader().read(game);
  if (ending.kind != Ending::Kind::Win || !ending.is_noticed()) return std::nullopt;
  const Mark winner = *ending.winner;
  // It is `stops` that has failed, if a move after the end gave the loser a line too.
  if (ending.turn->shown && ending.turn->shown->has_line(other(winner))) return std::nullopt;
  const bool is_computers = evidence.mode().has_computer && winner != game.turns[0].mark;
  const auto failure = [&](const std::string& more) {
    return Verdict::fail(
        ending.goes_on ? game.inputs : ending.turn->inputs,
        cat("It says that ", is_computers ? "the computer" : evidence.name_of(winner),
            " has won: ", evidence.picture(ending.turn->after)),
        what_it_did(ending.said, ending.turn->view) + more);
  };
  const Verdict unread = Verdict::unknown(
      "It shows the winner in a way that we cannot read, such as a colour or a score.");
  if (ending.said.empty()) return ending.looks_different ? unread : failure("");
  const std::optional<Mark> named = named_winner(game, ending, evidence);
  const bool is_called_tie = evidence.is_tie_message(ending.said);
  if (is_called_tie && evidence.is_failed(test_tie)) return std::nullopt;
  if (named == other(winner) || is_called_tie) return failure("");
  const Ending* same = named ? nullptr : same_for_loser(game, ending, evidence);
  if (same == nullptr) return Verdict();
  // A false win of the loser may have come first.
  if (evidence.is_failed(test_wins)) return std::nullopt;
  // On a page, a line that is there all the time may be the one that names the winner.
  const bool may_differ =
      ending.turn->view.is_page() && same->turn->view.text != ending.turn->view.text;
  return may_differ ? unread : failure(" It says the same when the other side wins.");
}

}  // namespace ttt::classroom
