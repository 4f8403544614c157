#include "coach/words/effects.hpp"

#include "base/text.hpp"
#include "rules/ultimate.hpp"

namespace ttt::words {
namespace {

std::string number_word(std::size_t count) {
  constexpr std::array names = {"no", "one", "two", "three", "four"};
  return count < names.size() ? names[count] : cat(count);
}

// "at A3 or C1". More than three would be a list.
std::string by_any_of(Shape shape, std::span<const Move> moves) {
  moves = moves.first(std::min<std::size_t>(moves.size(), 3));
  return cat(moves.front().is_slide() ? "with " : "at ", in_words(move_names(shape, moves), "or"));
}

// Straight stretches of marks, by their ends.
std::string names_of(Shape shape, const std::vector<Line>& lines) {
  Phrases names;
  for (const Line& line : lines) {
    names.push_back(cat(cell_name(shape, line.front()), "–", cell_name(shape, line.back())));
  }
  return in_words(names);
}

// The one strongest threat that the move makes, if any.
std::string threat(Shape shape, const Facts& facts) {
  const std::span<const WinningMove> wins = facts.threats();
  const std::vector<Line> threes = facts.new_threes();
  if (wins.size() > 1) return cat("makes ", name_of_fork(facts), ": ", ways_to_win(shape, wins));
  if (wins.size() == 1) {
    std::string danger = "threatens to win " + by_wins(shape, wins);
    if (!facts.five_in_a_row) return danger;
    return cat("makes ", threes.empty() ? "a four" : name_of_fork(facts), ", which ", danger);
  }
  if (threes.size() > 1) return cat("makes ", name_of_fork(facts), ", ", names_of(shape, threes));
  if (threes.size() == 1) return "makes the open three " + names_of(shape, threes);
  if (const std::span<const Move> forks = facts.threatened_forks(); !forks.empty()) {
    return "threatens a fork " + by_any_of(shape, forks);
  }
  const std::vector<Line> twos = facts.new_twos();
  if (twos.empty()) return {};
  return cat("makes the open two", twos.size() > 1 ? "s " : " ", names_of(shape, twos));
}

std::string ending_effect(Shape shape, const Facts& facts) {
  if (facts.third_time) return "brings up the same position for the third time";
  if (facts.boards) {
    return facts.made.empty() ? "closes the last board" : "completes a line of three boards";
  }
  if (facts.made.empty()) return "fills the board";
  return cat("completes the line ", line_name(shape, facts.made),
             facts.wins() ? "" : ", and whoever makes a line loses");
}

std::string where_it_sends(Shape shape, const Facts& facts, bool mentions_given_board) {
  const BoardFacts& boards = *facts.boards;
  const Mark opponent = other(facts.mover);
  const bool gives = boards.gives && mentions_given_board;
  if (!boards.sends_to) {
    const std::string free_move = cat("gives ", opponent, " a free move");
    if (!gives) return free_move + ", in any open board";
    return cat(free_move, ", which can win the ",
               board_name(Ultimate::board_of(boards.gives->to())), ' ',
               by_move(shape, *boards.gives));
  }
  if (!gives) return cat("sends ", opponent, " to the ", board_name(*boards.sends_to));
  return cat("gives away the ", board_name(*boards.sends_to), ", which ", opponent, " can win ",
             by_move(shape, *boards.gives));
}

// What a move in ultimate gains, as opposed to where it sends the opponent.
Phrases gains(const Facts& facts, const BoardFacts& boards) {
  const Mark opponent = other(facts.mover);
  const std::string here = board_name(boards.board);
  Phrases phrases;
  if (boards.wins) {
    phrases.push_back("wins the " + here);
  } else if (boards.spoils) {
    phrases.push_back(cat("makes the ", here, " useless, as nobody can win it now"));
  } else if (boards.blocks) {
    phrases.push_back(cat("blocks ", opponent, "'s line in the ", here));
  }
  Phrases needed;
  for (const LargeLine& line : boards.threatened) {
    needed.push_back("the " + board_name(line.needed));
  }
  if (!needed.empty()) {
    phrases.push_back("threatens a large line, which needs only " + in_words(needed, "or"));
  }
  if (!boards.stopped.empty()) phrases.push_back(cat("blocks a large line of ", opponent, "'s"));
  for (const int board : boards.useless) {
    phrases.push_back(
        cat("makes ", opponent, "'s ", board_name(board), " useless for a large line"));
  }
  return phrases;
}

Phrases defences(Shape shape, const Facts& facts) {
  const Mark opponent = other(facts.mover);
  if (const WinningMove* win = facts.blocked()) {
    if (facts.five_in_a_row) return {cat("blocks ", opponent, "'s four")};
    return {"blocks the line " + line_name(shape, win->line)};
  }
  std::vector<Line> lines = facts.blocked_threes();
  const std::string_view kind = lines.empty() ? "two" : "three";
  const bool is_calm = facts.left().wins.empty() && facts.left().forks.empty() &&
                       facts.threats().empty() && facts.new_threes().size() < 2;
  if (lines.empty() && is_calm) lines = facts.blocked_twos();
  if (lines.empty()) return {};
  return {cat("blocks ", opponent, "'s open ", kind, lines.size() > 1 ? "s " : " ",
              names_of(shape, lines))};
}

Phrases all_effects(Shape shape, const Facts& facts) {
  Phrases phrases = defences(shape, facts);
  for (std::string& phrase : attacks(shape, facts)) phrases.push_back(std::move(phrase));
  return phrases;
}

}  // namespace

std::string paragraph(Phrases sentences) {
  std::erase(sentences, "");
  return join(sentences, " ");
}

std::string by_move(Shape shape, Move move) { return by_any_of(shape, {&move, 1}); }

std::string by_wins(Shape shape, std::span<const WinningMove> wins) {
  Phrases names;
  for (const WinningMove& win : wins) names.push_back(move_name(shape, win.move));
  return cat(wins.front().move.is_slide() ? "with " : "at ", in_words(names));
}

std::string ways_to_win(Shape shape, std::span<const WinningMove> wins) {
  return cat(number_word(wins.size()), " ways to win, ", by_wins(shape, wins));
}

std::string name_of_fork(const Facts& facts) {
  if (!facts.five_in_a_row) return "a fork";
  if (facts.threats().size() > 1) return facts.is_open_four() ? "an open four" : "a double four";
  return facts.threats().empty() ? "a double three" : "a four and three";
}

Phrases attacks(Shape shape, const Facts& facts) {
  if (facts.outcome) return {ending_effect(shape, facts)};
  if (facts.boards) return gains(facts, *facts.boards);
  if (facts.replies && !facts.replies->unsafe.empty()) {
    const std::size_t safe = facts.replies->safe.size();
    return {cat("leaves ", other(facts.mover), safe == 1 ? " only " : " ", number_word(safe),
                safe > 1 ? " safe cells" : " safe cell")};
  }
  std::string phrase = threat(shape, facts);
  return phrase.empty() ? Phrases() : Phrases{std::move(phrase)};
}

std::string effects(Shape shape, const Facts& facts) {
  Phrases sentences = all_effects(shape, facts);
  if (facts.boards && !facts.outcome) {
    // If the move lets the opponent win the game, a board that it gives away is not worth a
    // mention.
    sentences.push_back(where_it_sends(shape, facts, facts.left().wins.empty()));
  }
  for (std::string& sentence : sentences) sentence = capitalised(sentence) + '.';
  return paragraph(sentences);
}

std::string step(Shape shape, const Facts& facts) {
  if (facts.wins()) return cat(facts.mover, " wins ", by_move(shape, facts.move), '.');
  const bool blocks = facts.blocked() != nullptr;
  Phrases phrases = blocks ? attacks(shape, facts) : all_effects(shape, facts);
  if (facts.boards && phrases.empty()) phrases = {where_it_sends(shape, facts, false)};
  phrases.resize(std::min<std::size_t>(phrases.size(), 2));
  phrases.insert(phrases.begin(), blocks ? "blocks " + by_move(shape, facts.move)
                                         : "plays " + move_name(shape, facts.move));
  return cat(facts.mover, ' ', in_words(phrases), '.');
}

std::string stopped_fork(Shape shape, const Facts& facts) {
  if (!facts.blocked_threes().empty()) return {};  // That says it already.
  if (!facts.threats().empty()) return cat("Leaves ", other(facts.mover), " no time for a fork.");
  return cat("Stops a fork ", by_any_of(shape, facts.faced().forks), '.');
}

std::string answer(Shape shape, const Facts& reply) {
  const Phrases phrases = attacks(shape, reply);
  const std::string name = move_name(shape, reply.move);
  if (phrases.empty()) return cat("It leaves ", reply.mover, " a strong answer at ", name, '.');
  return cat(reply.mover, " can answer ", name, ". That ", phrases.front(), '.');
}

}  // namespace ttt::words
