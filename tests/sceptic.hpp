// A reader who believes nothing. It follows a reason on the naive rules, checks each sentence, and
// fails on one that it has never heard, so that the coach cannot learn a sentence unchecked.
#pragma once

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "coach/reasons.hpp"
#include "naive_facts.hpp"
#include "support.hpp"

namespace ttt {

// Whether `text` fits `pattern`, in which @ is a word and % is anything. Those are put in `found`.
inline bool fits(std::string_view text, std::string_view pattern, Names& found) {
  if (pattern.empty() || text.empty()) return pattern.empty() && text.empty();
  if (pattern[0] != '@' && pattern[0] != '%') {
    return text[0] == pattern[0] && fits(text.substr(1), pattern.substr(1), found);
  }
  const std::size_t most = pattern[0] == '@' ? text.find_first_of(" ,") : text.size();
  for (std::size_t size = 1; size <= std::min(most, text.size()); ++size) {
    found.emplace_back(text.substr(0, size));
    if (fits(text.substr(size), pattern.substr(1), found)) return true;
    found.pop_back();
  }
  return false;
}

class Sceptic {
 public:
  // The values in `analysis` are taken on trust; other tests check those.
  Sceptic(const Game& game, const Analysis& analysis, Move move, const Reason& reason)
      : game_(game), reason_(reason), root_(twin_of(game)), before_(root_), now_(root_) {
    root_.counts_repetition = now_.counts_repetition = false;
    for (const MoveAnalysis& each : analysis.moves) {
      worths_[game.to_string(each.move)] = each.evaluation;
    }
    best_ = analysis.moves.front().evaluation.value;
    move_ = game.to_string(move);
    worth_ = worths_[move_];
    play(move_);
  }

  void check() {
    SCOPED_TRACE(cat(game_.name(), ' ', game_.board(), ' ', move_, ": ", reason_.explanation.text));
    for (const std::string_view sentence : split(reason_.explanation.text, ".")) {
      hear(trim(sentence));
    }
  }

  // The same for the narrated moves, each of which must play its own move.
  void check_beats() {
    now_ = root_;
    for (const NarratedMove& narrated : reason_.explanation.narration) {
      SCOPED_TRACE(cat(game_.name(), ' ', game_.board(), ' ', move_, ": ", narrated.text));
      next_ = game_.to_string(narrated.move);
      const std::string expected = now_.after(next_).key();
      hear(narrated.text.substr(0, narrated.text.size() - 1));
      EXPECT_EQ(now_.key(), expected);
    }
  }

 private:
  bool says(std::string_view pattern) {
    words_.clear();
    return fits(text_, pattern, words_);
  }

  [[nodiscard]] char mark(std::size_t word) const { return words_[word][0]; }
  [[nodiscard]] Names cells(std::size_t word) const { return naive::names_in(words_[word]); }
  [[nodiscard]] char mover() const { return before_.turn; }

  // Whether the move that is explained makes `side` the winner, with best play.
  [[nodiscard]] bool favours(char side) const {
    return worth_.value == (side == root_.turn ? Value::Win : Value::Loss);
  }

  void play(const std::string& move) {
    ASSERT_THAT(now_.moves(), testing::Contains(move));
    before_ = now_;
    now_ = now_.after(last_ = move);
  }

  // Goes to where the narrated moves stand `left` moves before their end.
  void skip_to(std::size_t left) {
    const std::vector<NarratedMove>& narration = reason_.explanation.narration;
    now_ = root_;
    for (std::size_t i = 0; i + left < narration.size(); ++i) {
      play(game_.to_string(narration[i].move));
    }
  }

  void hear(std::string_view sentence) {
    text_ = sentence;
    if (says("This was the way: %")) now_ = root_;
    if (says("Some moves later, %")) skip_to(game_.name() == "misere" ? 2 : 3);
    if (says("This was the way: %") || says("Some moves later, %") || says("Then %") ||
        says("But %")) {
      text_ = words_[0];
    }
    if (is_true_step() || is_true_ending() || is_true_lead() || is_true_cause() ||
        is_true_opening() || is_true_claim()) {
      return;
    }
    if (says("That %")) text_ = words_[0];
    text_[0] = lower(text_[0]);
    hear_deed(text_);
  }

  void hear_deed(const std::string& deed) {
    text_ = deed;
    EXPECT_TRUE(is_true_line_deed() || is_true_gomoku_deed() || is_true_ultimate_deed())
        << "A sentence that nothing checks: " << deed;
  }

  // Each returns whether it knows the sentence, and expects it to be true.
  bool is_true_step();
  bool is_true_ending();
  bool is_true_lead();
  bool is_true_cause();
  bool is_true_opening();
  bool is_true_claim();
  bool is_true_line_deed();
  bool is_true_gomoku_deed();
  bool is_true_ultimate_deed();

  const Game& game_;
  const Reason& reason_;
  std::map<std::string, Evaluation> worths_;
  Value best_ = Value::Unknown;
  std::string move_;
  Evaluation worth_;
  naive::Game root_;
  naive::Game before_;  // The last move that was told led from here,
  naive::Game now_;     // to here.
  std::string last_;
  std::string next_;  // The narrated move that is being heard.
  std::string text_;
  Names words_;
};

}  // namespace ttt
